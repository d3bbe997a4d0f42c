-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: rewrite
-- what: the query gives 3 rows on the rewritten base side and 6 on the equivalent side
-- why: a subquery in the ON clause of a LEFT JOIN is not applied to every pair of rows
-- builders: none
-- rewrite: IN as a comparison with each row
-- blame: materialization (changes the equivalent answer), semijoin (changes the equivalent answer)
-- wrong side: equivalent
--   The base side ran 26 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with comparisons with their operands swapped, bare column names and aliases and joins with their sides swapped, among others.
--   The equivalent side ran 26 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with IN as a comparison with each row, a subquery evaluated alone and the identity in-subquery, among others.
--   On sqlite 3.54.1 and duckdb v2.0.0, the query gives the base side's answer.
-- test format: mysqltest
-- object:
--   base t0
-- base answer: 3 rows
--     | -1.0 |
--     | -1.0 |
--     | -1.0 |
-- equivalent answer: 6 rows
--   * | 99.99 |
--     | -1.0  |
--   * | 99.99 |
--     | -1.0  |
--   * | 99.99 |
--     | -1.0  |
-- [base]
CREATE TABLE t0 (c_int INT, c_real DOUBLE, c_real2 DOUBLE);
INSERT INTO t0 VALUES (1, NULL, NULL), (0, CAST(99.99 AS DOUBLE), CAST(99.99 AS DOUBLE)), (1, CAST(-1.0 AS DOUBLE), CAST(-1.0 AS DOUBLE));
-- [query]
SELECT a1.c_real FROM t0 AS a0 LEFT JOIN t0 AS a1 ON (CASE WHEN (SELECT count(*) FROM t0 AS a2 WHERE ((a2.c_int = 1) AND (CASE WHEN (a1.c_real = a2.c_real2) THEN 1 ELSE 0 END = 1))) > 0 THEN 1 = 1 WHEN NOT (SELECT count(*) FROM t0 AS a2 WHERE ((a2.c_int = 1) AND (CASE WHEN ((a1.c_real = a2.c_real2) IS NULL) THEN 1 ELSE 0 END = 1))) > 0 THEN 1 = 0 END);
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0 (c_int INT, c_real DOUBLE, c_real2 DOUBLE);
INSERT INTO t0 VALUES (1, NULL, NULL), (0, CAST(99.99 AS DOUBLE), CAST(99.99 AS DOUBLE)), (1, CAST(-1.0 AS DOUBLE), CAST(-1.0 AS DOUBLE));
-- [query]
SELECT a1.c_real FROM t0 AS a0 LEFT JOIN t0 AS a1 ON (a1.c_real IN (SELECT a2.c_real2 FROM t0 AS a2 WHERE (a2.c_int = 1)));
