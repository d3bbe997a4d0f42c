-- eqgen finding, format 2
-- engine: turso
-- version: 0.8.4
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 1 row on the plain tables and 0 on the equivalent side
-- why: the INTEGER column's affinity makes '1' equal 1, with an index or without
-- builders: expression-index
-- blame: none
-- plan: +concat +null
-- object:
--   expression-index t0
--     base t0__base
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t0 (c_int INTEGER, c_int2 INTEGER, c_int3 INTEGER);
INSERT INTO t0 VALUES (1, 1, 1);
-- [query]
SELECT 1 FROM t0 AS a0 JOIN t0 AS a1 ON (a0.c_int = concat(a1.c_int2, NULL));
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0 (c_int INTEGER, c_int2 INTEGER, c_int3 INTEGER);
INSERT INTO t0 VALUES (1, 1, 1);
CREATE INDEX t0__1 ON t0 ((concat(c_int2, NULL)), c_int);
-- [query]
SELECT 1 FROM t0 AS a0 JOIN t0 AS a1 ON (a0.c_int = concat(a1.c_int2, NULL));
