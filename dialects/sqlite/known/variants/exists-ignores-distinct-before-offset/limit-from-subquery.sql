-- eqgen finding, format 2
-- engine: sqlite
-- version: 3.54.1
-- kind: wrong-rows
-- oracle: rewrite
-- what: the query gives 4 rows on the rewritten base side and 0 on the equivalent side
-- why: EXISTS counts the rows before DISTINCT, so it finds one after the OFFSET
-- builders: none
-- rewrite: identity exists
-- blame: none
-- wrong side: equivalent
--   The base side ran 9 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with bare column names and aliases, the identity hidden-number and the identity hidden-test.
--   The equivalent side ran 9 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with DISTINCT computed by definition, a subquery evaluated alone and the identity exists.
--   On duckdb v2.0.0, the query gives the base side's answer.
-- test format: tcl
-- object:
--   base t1
-- base answer: 4 rows
--   * | 1 |
--   * | 1 |
--   * | 1 |
--   * | 1 |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t1 (c_int INTEGER);
INSERT INTO t1 VALUES (1), (1);
-- [query]
WITH RECURSIVE w0 AS (SELECT 1 AS v0 FROM t1 AS a0 WHERE ((SELECT count(*) FROM (SELECT DISTINCT 1 FROM t1 AS a1 LIMIT (SELECT 2) OFFSET (SELECT 1)) AS z) = 0) UNION ALL SELECT (a3.v0 + 1) FROM w0 AS a3 WHERE (a3.v0 < 2)) SELECT 1 FROM w0 AS a5;
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_int INTEGER);
INSERT INTO t1 VALUES (1), (1);
-- [query]
WITH RECURSIVE w0 AS (SELECT 1 AS v0 FROM t1 AS a0 WHERE (NOT EXISTS (SELECT DISTINCT 1 FROM t1 AS a1 LIMIT (SELECT 2) OFFSET (SELECT 1))) UNION ALL SELECT (a3.v0 + 1) FROM w0 AS a3 WHERE (a3.v0 < 2)) SELECT 1 FROM w0 AS a5;
