-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: execution
-- what: the query gives 2 rows on the plain tables and 0 on the equivalent side
-- why: the table has rows, so EXISTS is true for both; the size of a temporary table may not change that
-- builders: join-back
-- blame: materialization (changes the equivalent answer), semijoin (changes the equivalent answer), block_nested_loop (changes the equivalent answer), derived_merge (changes the equivalent answer)
-- plan: the plans differ in the lines with a star
--   base:
--   * -> Inner hash join (FirstMatch)  (cost=1.35 rows=2)
--         -> Table scan on a0  (cost=0.45 rows=2)
--         -> Hash
--   *         -> Limit: 1 row(s)  (cost=0.9 rows=1)
--                 -> Table scan on a2  (cost=0.9 rows=2)
--   equivalent:
--   * -> Nested loop inner join  (cost=1.7 rows=4)
--   *     -> Inner hash join (b.k = a.k)  (cost=1.1 rows=2)
--   *         -> Table scan on b  (cost=0.175 rows=2)
--             -> Hash
--                 -> Table scan on a  (cost=0.45 rows=2)
--   *     -> Constant row from <subquery2>  (cost=1.71..1.71 rows=1)
--   *         -> Materialize with deduplication  (cost=1.56..1.56 rows=2)
--   *             -> Inner hash join (b.k = a.k)  (cost=1.1 rows=2)
--   *                 -> Table scan on b  (cost=0.175 rows=2)
--                     -> Hash
--                         -> Table scan on a  (cost=0.45 rows=2)
-- suppresses: a wrong result that needs these parts and few others: EXISTS, derived table, equality, join, rows lost, set tmp_table_size, several rows, subquery; one that is cured by a switch must be cured by materialization or semijoin or block_nested_loop or derived_merge
-- wrong side: equivalent
--   the base side keeps its answer in 21 other ways
--   the equivalent side keeps its answer in 14 other ways
--   the equivalent side gives the base answer in 7 other ways
-- test format: mysqltest
-- object:
--   join-back t
-- base answer: 2 rows
--   * | 1 |
--   * | 1 |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t (c_int INT);
INSERT INTO t VALUES (1), (1);
-- [query]
SELECT 1 FROM t AS a0 WHERE (EXISTS (SELECT 1 FROM t AS a2));
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t__1 (k BIGINT, c_int INT);
INSERT INTO t__1 VALUES (1, 1), (2, 1);
CREATE VIEW t AS SELECT b.c_int FROM t__1 a INNER JOIN t__1 b ON a.k = b.k;
SET tmp_table_size = 16384;
-- [query]
SELECT 1 FROM t AS a0 WHERE (EXISTS (SELECT 1 FROM t AS a2));
-- [experiment] eJztVtlu2kAU/RVrnhKJVAZcgiJVahYnjZSCionaqkJosMdmksGGWQLU8r/33jF2IJv6EFVqmydmuffMudsxOdF0IpgiRz9yktIZI0dEkwYJM2Fm6c5xOOYpXun1HLb1cXmoFgLWl70hrG95GtWbaSYihLHbkQUWVDMwiKlQrEEkUzqTiHR6HAz3crdwjgMnuLzo+Wf7AMCiZEPvY/kyubQv3lFhYNdqeodet93xDovGMyYHtU23AAYmVTxJtxikme4ZIer9kvFkqslR03vnFsg4VVpSiBNpjJBxyPGVFJwQUGZLvHmOYRNsXrgbIYSgaybLKCeGi4hJsLzJeHowoeGttZecgiemtecPMOMMQ8grpI7ntt53uq3OYdtz22235XrFdhnr8oXjiIXtalH9trA2saTJjNk4c3SeAhPJ0ge0JlSxHUaPybg7T7+IDOFjAiwoACimzbz0UUuuwymL+nFc5rpBZllke2EEGGxhODzHkMLv+pHAHzp6Nh/bph8r/pM5H5xmp931CGIqzea7vTZgNCL39DRbYcSBf+WfDp2mcz7of3Y0Nix1na+f/IHv7PnfLoNh4Ow9ZdTax5bWklm06pGACRZibSKuNE9hWbViZvTc6JISW83lttcV10xS8XDgyklsEghnM6F3LrFrniawsyzHPd8/889IYWuTzbZxe+AVkca2GlDBKZAgFJEEnTCxEYAnIB9UXpk45ivskgIYLadM7oZuJgvD5Brc4kzOtnSFrSAZiuB4CWt5ffLl2h98r0OsE50vCptWKpN6QrWRyICc9PtXiC1odVdPt2un+96p5PEHy9J8tbK0Xqcs5bAkMjNzi5CTW7auHPTaliHHowLDmNI7a1V6LQywidfVNpMgFo9ABJ/xjWJoyoV9HiZ5BfKKyoBzymNulZBs5b2fbkoHCbVaixqC+TnnUt1XRWkqJeoQ6ANG9W8EghR4wsGTXPgg/cdDW03Lq/6IPdLDN6F6E6o3ofob5vu/EypoZFP/F8QGUtAo/ckNtLCqrH4BZ+MBWw==
