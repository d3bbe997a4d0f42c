-- eqgen finding, format 2
-- engine: postgres
-- version: 18.6
-- kind: wrong-rows
-- oracle: write
-- what: after the same writes, the query gives 1 row on the plain tables and 0 on the equivalent side
-- why: the same, with an upper bound on the second key column
-- builders: postgres-two-column-range
-- blame: partition_pruning (changes the equivalent answer)
-- plan: none
-- wrong side: equivalent
--   the base side keeps its answer in 28 other ways
--   the equivalent side gives the base answer in 7 other ways
--   the equivalent side keeps its answer in 21 other ways
-- test format: pg-regress
-- object:
--   postgres-two-column-range t
--     base t__base
-- base answer: 1 row
--   * | -1 | 0 |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t (c_int INTEGER, c_int2 INTEGER);
INSERT INTO t VALUES (1, 0);
UPDATE t SET c_int = -1;
-- [query]
SELECT t.c_int, t.c_int2 FROM t WHERE ((t.c_int = -1) AND (t.c_int2 < 1));
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t (c_int INTEGER, c_int2 INTEGER) PARTITION BY RANGE (c_int, c_int2);
CREATE TABLE t__1 PARTITION OF t FOR VALUES FROM (0, MINVALUE) TO (0, MAXVALUE);
CREATE TABLE t__2 PARTITION OF t FOR VALUES FROM (1, 1) TO (MAXVALUE, MAXVALUE);
CREATE TABLE t__3 PARTITION OF t DEFAULT;
INSERT INTO t VALUES (1, 0);
UPDATE t SET c_int = -1;
-- [query]
SELECT t.c_int, t.c_int2 FROM t WHERE ((t.c_int = -1) AND (t.c_int2 < 1));
