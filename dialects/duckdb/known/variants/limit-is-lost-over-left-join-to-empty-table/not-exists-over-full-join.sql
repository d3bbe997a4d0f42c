-- eqgen finding, format 2
-- engine: duckdb
-- version: v2.0.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: the view has two rows, so NOT EXISTS is false
-- builders: outer-join-merge
-- blame: projection_pullup (changes the equivalent answer), statistics_propagation (changes the equivalent answer), expression_rewriter (changes the equivalent answer), build_side_probe_side (changes the equivalent answer), join_order (changes the equivalent answer), filter_pushdown (changes the equivalent answer)
-- wrong side: equivalent
--   The base side ran 48 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 48 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with a subquery evaluated alone, the identity hidden-number and the identity exists, among others.
--   On sqlite 3.54.1, the query gives the base side's answer.
-- test format: sqllogictest
-- base answer: 2 rows
--   * | FALSE |
--   * | FALSE |
-- equivalent answer: 2 rows
--   * | TRUE |
--   * | TRUE |
-- [base]
CREATE TABLE t0 (c_int2 INTEGER);
INSERT INTO t0 VALUES (1), (1);
-- [query]
SELECT (NOT EXISTS (SELECT 1 FROM t0 AS a1)) FROM t0 AS a0;
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0__1 (c_int2 INTEGER);
INSERT INTO t0__1 VALUES (1), (1);
CREATE VIEW t0__2 AS SELECT c_int2 FROM t0__1 WHERE (c_int2 < 1);
CREATE VIEW t0 AS SELECT 1 AS c_int2 FROM t0__2 a FULL JOIN t0__1 b ON 1;
-- [query]
SELECT (NOT EXISTS (SELECT 1 FROM t0 AS a1)) FROM t0 AS a0;
