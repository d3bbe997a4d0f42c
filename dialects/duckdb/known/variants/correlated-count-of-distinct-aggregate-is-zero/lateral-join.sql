-- eqgen finding, format 2
-- engine: duckdb
-- version: v2.0.0
-- kind: wrong-rows
-- oracle: rewrite
-- what: the query gives 1 row on the rewritten base side and 0 on the equivalent side
-- why: an aggregate without GROUP BY gives one row; the correlated subquery loses it
-- builders: none
-- rewrite: identity abs
-- blame: none
-- wrong side: unknown
--   The base side ran 51 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with a join computed by definition, comparisons with their operands swapped and bare column names and aliases, among others.
--   The equivalent side ran 51 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the identity abs.
-- test format: sqllogictest
-- object:
--   base t
-- base answer: 1 row
--   * | 0 |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t (c_int INTEGER);
INSERT INTO t VALUES (0);
-- [query]
SELECT a0.c_int FROM t AS a0 JOIN (SELECT DISTINCT CASE WHEN sum(DISTINCT 1) < 0 THEN - sum(DISTINCT 1) ELSE sum(DISTINCT 1) END AS v1 FROM t AS a2 WHERE (1 = a0.c_int)) AS a1 ON TRUE;
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t (c_int INTEGER);
INSERT INTO t VALUES (0);
-- [query]
SELECT a0.c_int FROM t AS a0 JOIN (SELECT DISTINCT abs(sum(DISTINCT 1)) AS v1 FROM t AS a2 WHERE (1 = a0.c_int)) AS a1 ON TRUE;
