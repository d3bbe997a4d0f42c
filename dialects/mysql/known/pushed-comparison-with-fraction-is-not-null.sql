-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: rewrite
-- what: the query gives 0 rows on the rewritten base side and 1 on the equivalent side
-- why: NULL <> 1.25 is NULL, so no row passes; pushed into the derived table, the comparison is folded to false
-- builders: none
-- rewrite: identity hidden-test
-- blame: derived_condition_pushdown (changes the equivalent answer)
-- wrong side: equivalent
--   The base side ran 18 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with comparisons with their operands swapped, bare column names and aliases and the identity mirrored-comparison.
--   The equivalent side ran 18 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the identity hidden-test, every switch off and derived_condition_pushdown off.
--   On sqlite 3.54.1 and duckdb v2.0.0, the query gives the base side's answer.
-- test format: mysqltest
-- object:
--   base t0
-- base answer: 0 rows
-- equivalent answer: 1 row
--   * | NULL |
-- [base]
CREATE TABLE t0 (c_int INT);
INSERT INTO t0 VALUES (NULL);
-- [query]
SELECT a1.v0 FROM (SELECT DISTINCT CASE WHEN (t0.c_int <> 1.25) THEN (1 = 1) WHEN NOT (t0.c_int <> 1.25) THEN (1 = 0) END AS v0 FROM t0) AS a1 WHERE CASE WHEN (a1.v0 = FALSE) THEN (1 = 1) WHEN NOT (a1.v0 = FALSE) THEN (1 = 0) END;
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0 (c_int INT);
INSERT INTO t0 VALUES (NULL);
-- [query]
SELECT a1.v0 FROM (SELECT DISTINCT (t0.c_int <> 1.25) AS v0 FROM t0) AS a1 WHERE (a1.v0 = FALSE);
