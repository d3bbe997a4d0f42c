-- eqgen finding, format 1
-- engine: duckdb
-- version: v2.0.0
-- kind: wrong-rows
-- what: the query gives 1 row on the plain tables and 0 on the equivalent side
-- why: the LEFT JOIN must keep its row. It is lost only with filter_pushdown off, which is a debugging setting, so this is not counted as a bug
-- builders: none
-- blame: filter_pushdown (changes the base answer)
-- object:
--   base t2
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t2 (c_int INTEGER);
INSERT INTO t2 VALUES (1);
-- [query]
SELECT 1 FROM t2 AS a2 LEFT JOIN (t2 AS a0 JOIN t2 AS a1 ON (a0.c_int IS NULL)) ON (a2.c_int = a1.c_int) WHERE (a1.c_int IS NULL);
-- [reset]
DROP TABLE t2;
-- [equivalent]
CREATE TABLE t2 (c_int INTEGER);
INSERT INTO t2 VALUES (1);
SET disabled_optimizers = 'filter_pushdown';
-- [query]
SELECT 1 FROM t2 AS a2 LEFT JOIN (t2 AS a0 JOIN t2 AS a1 ON (a0.c_int IS NULL)) ON (a2.c_int = a1.c_int) WHERE (a1.c_int IS NULL);
