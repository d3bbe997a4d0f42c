-- eqgen finding, format 2
-- engine: duckdb
-- version: v2.0.0
-- kind: wrong-rows
-- oracle: rewrite
-- what: the query gives other values on the equivalent side than on the rewritten base side
-- why: an aggregate without GROUP BY gives one row; the correlated subquery loses it
-- builders: none
-- rewrite: identity extreme
-- blame: none
-- wrong side: equivalent
--   The base side ran 52 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with comparisons with their operands swapped, bare column names and aliases and a subquery evaluated alone, among others.
--   The equivalent side ran 52 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the identity extreme.
--   On sqlite 3.54.1, the query gives the base side's answer.
-- test format: sqllogictest
-- object:
--   base t1
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 1 row
--   * | NULL |
-- [base]
CREATE TABLE t1 (c_int3 INTEGER);
-- [query]
SELECT (SELECT count(*) OVER (ORDER BY min(CASE WHEN 1 IS NOT NULL THEN 1 END)) FROM t1 WHERE (1 = a0.col1)) FROM (SELECT 1 AS col1) AS a0;
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_int3 INTEGER);
-- [query]
SELECT (SELECT count(*) OVER (ORDER BY min(1)) FROM t1 WHERE (1 = a0.col1)) FROM (SELECT 1 AS col1) AS a0;
