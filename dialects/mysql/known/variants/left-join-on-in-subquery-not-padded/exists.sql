-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: rewrite
-- what: the query gives 3 rows on the rewritten base side and 9 on the equivalent side
-- why: a subquery in the ON clause of a LEFT JOIN is not applied to every pair of rows
-- builders: none
-- rewrite: identity mirrored-comparison
-- blame: materialization (changes the equivalent answer), semijoin (changes the equivalent answer)
-- wrong side: equivalent
--   The base side ran 25 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with comparisons with their operands swapped, bare column names and aliases and joins with their sides swapped, among others.
--   The equivalent side ran 25 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the identity hidden-test, the identity mirrored-comparison and the identity exists, among others.
--   On sqlite 3.54.1 and duckdb v2.0.0, the query gives the base side's answer.
-- test format: mysqltest
-- object:
--   base t3
-- base answer: 3 rows
--   * | NULL |
--   * | NULL |
--   * | NULL |
-- equivalent answer: 9 rows
--   * | 1 |
--   * | 1 |
--   * | 1 |
--   * | 1 |
--   * | 1 |
--   * | 1 |
--   * | 1 |
--   * | 1 |
--   * | 1 |
-- [base]
CREATE TABLE t3 (c_int INT);
INSERT INTO t3 VALUES (1), (1), (1);
-- [query]
SELECT a1.c_int FROM t3 AS a0 LEFT JOIN t3 AS a1 ON (EXISTS (SELECT 1 FROM t3 AS a2 WHERE (CASE WHEN 1 <> a1.c_int THEN (1 = 0) WHEN 1 IS NOT NULL AND a1.c_int IS NOT NULL THEN (1 = 1) END AND (a2.c_int < 1))));
-- [reset]
DROP TABLE t3;
-- [equivalent]
CREATE TABLE t3 (c_int INT);
INSERT INTO t3 VALUES (1), (1), (1);
-- [query]
SELECT a1.c_int FROM t3 AS a0 LEFT JOIN t3 AS a1 ON (EXISTS (SELECT 1 FROM t3 AS a2 WHERE ((1 = a1.c_int) AND (a2.c_int < 1))));
