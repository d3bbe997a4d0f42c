-- eqgen finding, format 1
-- engine: duckdb
-- version: v2.0.0
-- kind: wrong-rows
-- what: the query gives 2 rows on the plain tables and 4 on the equivalent side
-- why: a SEMI JOIN returns each left row once, so there are two rows; through the view there are four
-- builders: self-membership
-- blame: projection_pullup (changes the equivalent answer), statistics_propagation (changes the equivalent answer), join_order (changes the equivalent answer), filter_pushdown (changes the equivalent answer)
-- object:
--   self-membership t1
--     base t1__base
-- base answer: 2 rows
--     | 1 |
--     | 1 |
-- equivalent answer: 4 rows
--     | 1 |
--     | 1 |
--   * | 1 |
--   * | 1 |
-- [base]
CREATE TABLE t1 (c_int INTEGER);
INSERT INTO t1 VALUES (1), (1);
-- [query]
SELECT 1 FROM t1 AS a3 SEMI JOIN t1 AS a4 ON a4.c_int;
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1__base (c_int INTEGER);
INSERT INTO t1__base VALUES (1), (1);
CREATE VIEW t1 AS SELECT c_int FROM t1__base a WHERE c_int IS NULL OR c_int IN (SELECT c_int FROM t1__base);
-- [query]
SELECT 1 FROM t1 AS a3 SEMI JOIN t1 AS a4 ON a4.c_int;
