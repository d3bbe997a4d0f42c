-- eqgen finding, format 2
-- engine: mariadb
-- version: 10.11.19-MariaDB-0+deb12u1
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 0 rows on the plain tables and 1 on the equivalent side
-- why: NULL <=> NULL is true, so there is one row; the hash join on the plain table loses it
-- builders: limit-fence
-- blame: derived_with_keys (changes the equivalent answer)
-- plan: +bnlh +buffer +flat +hash +hash_all +join -ref
--   base:
--   * 1 | SIMPLE | a0 | ALL | NULL | NULL | NULL | NULL | 1 |
--   * 1 | SIMPLE | a1 | hash_ALL | NULL | #hash#$hj | 8 | eqgen_9fd5424a477e039a.a0.c_ts2 | 1 | Using where; Using join buffer (flat, BNLH join)
--   equivalent:
--   * 1 | PRIMARY | <derived3> | ALL | NULL | NULL | NULL | NULL | 2 |
--   * 1 | PRIMARY | <derived5> | ref | key0 | key0 | 8 | a.c_ts2 | 2 | Using where
--   * 5 | DERIVED | t0__base | ALL | NULL | NULL | NULL | NULL | 1 |
--   * 3 | DERIVED | t0__base | ALL | NULL | NULL | NULL | NULL | 1 |
-- wrong side: unknown
--   the base side keeps its answer in 25 other ways
--   the base side gives the equivalent answer with: identity hidden-test
--   the equivalent side keeps its answer in 24 other ways
--   the equivalent side gives the base answer with: every switch off; derived_with_keys off
-- test format: mysqltest
-- object:
--   limit-fence t0
--     base t0__base
-- base answer: 0 rows
-- equivalent answer: 1 row
--   * | NULL | NULL |
-- [base]
SET join_cache_level = 4;
CREATE TABLE t0 (c_ts2 DATETIME(3));
INSERT INTO t0 VALUES (NULL);
-- [query]
SELECT a0.c_ts2, a1.c_ts2 FROM t0 AS a0 JOIN t0 AS a1 ON (a0.c_ts2 <=> a1.c_ts2);
-- [reset]
DROP TABLE t0;
-- [equivalent]
SET join_cache_level = 4;
CREATE TABLE t0__base (c_ts2 DATETIME(3));
INSERT INTO t0__base VALUES (NULL);
CREATE VIEW t0 AS SELECT c_ts2 FROM (SELECT c_ts2 FROM t0__base  LIMIT 100000000) a;
-- [query]
SELECT a0.c_ts2, a1.c_ts2 FROM t0 AS a0 JOIN t0 AS a1 ON (a0.c_ts2 <=> a1.c_ts2);
