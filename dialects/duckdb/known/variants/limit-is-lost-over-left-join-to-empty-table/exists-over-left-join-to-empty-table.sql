-- eqgen finding, format 1
-- engine: duckdb
-- version: v2.0.0
-- kind: wrong-rows
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: a LEFT JOIN keeps the rows of t0, so EXISTS is true; on the plain tables it is false
-- builders: delete-refill
-- blame: statistics_propagation (changes the base answer)
-- object:
--   base t0
--   delete-refill t1
--     base t1__base
-- base answer: 2 rows
--   * | FALSE |
--   * | FALSE |
-- equivalent answer: 2 rows
--   * | TRUE |
--   * | TRUE |
-- [base]
CREATE TABLE t0 (c_int2 INTEGER);
INSERT INTO t0 VALUES (1), (1);
CREATE TABLE t1 (c_int INTEGER);
-- [query]
SELECT (EXISTS (SELECT 1 FROM t0 AS a2 LEFT JOIN t1 ON (t1.c_int IS NULL))) FROM t0 AS a0;
-- [reset]
DROP TABLE t0;
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t0 (c_int2 INTEGER);
INSERT INTO t0 VALUES (1), (1);
CREATE TABLE t1__base (c_int INTEGER);
CREATE TABLE t1 (c_int INTEGER);
INSERT INTO t1 VALUES (NULL);
DELETE FROM t1;
INSERT INTO t1 SELECT c_int FROM t1__base;
-- [query]
SELECT (EXISTS (SELECT 1 FROM t0 AS a2 LEFT JOIN t1 ON (t1.c_int IS NULL))) FROM t0 AS a0;
