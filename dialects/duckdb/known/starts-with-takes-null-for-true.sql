-- eqgen finding, format 1
-- engine: duckdb
-- version: v2.0.0
-- kind: wrong-rows
-- what: the query gives 1 row on the plain tables and 0 on the equivalent side
-- why: the CASE gives NULL, so the filter keeps no row; the plain table keeps one
-- builders: view
-- blame: statistics_propagation (changes the base answer), expression_rewriter (changes the base answer), filter_pushdown (changes the base answer)
-- object:
--   view t0
--     base t0__base
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t0 (c_txt VARCHAR);
INSERT INTO t0 VALUES ('1');
-- [query]
SELECT 1 FROM t0 WHERE starts_with(CASE WHEN (t0.c_txt <> 1) THEN 'a' END, 'a');
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0__base (c_txt VARCHAR);
INSERT INTO t0__base VALUES ('1');
CREATE VIEW t0 AS SELECT c_txt FROM t0__base;
-- [query]
SELECT 1 FROM t0 WHERE starts_with(CASE WHEN (t0.c_txt <> 1) THEN 'a' END, 'a');
