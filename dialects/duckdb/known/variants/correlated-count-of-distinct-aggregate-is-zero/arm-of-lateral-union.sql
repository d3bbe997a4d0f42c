-- eqgen finding, format 2
-- engine: duckdb
-- version: v2.0.0
-- kind: wrong-rows
-- oracle: rewrite
-- what: the query gives 2 rows on the rewritten base side and 1 on the equivalent side
-- why: an aggregate without GROUP BY always gives one row, yet the correlated one gives none
-- builders: none
-- rewrite: identity hidden-test
-- blame: none
-- wrong side: unknown
--   The base side ran 51 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with a join computed by definition, comparisons with their operands swapped and bare column names and aliases, among others.
--   The equivalent side ran 51 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the identity hidden-test, the identity mirrored-comparison and the identity extreme.
-- test format: sqllogictest
-- object:
--   base t3
-- base answer: 2 rows
--     | 0 |
--   * | 0 |
-- equivalent answer: 1 row
--     | 0 |
-- [base]
CREATE TABLE t3 (c_int INTEGER);
INSERT INTO t3 VALUES (0);
-- [query]
SELECT a0.c_int FROM t3 AS a0 JOIN (SELECT min(1) FILTER (WHERE CASE WHEN (1 = 1) THEN (1 = 1) WHEN NOT (1 = 1) THEN (1 = 0) END) AS v0 FROM t3 AS a2 WHERE CASE WHEN (1 = a0.c_int) THEN (1 = 1) WHEN NOT (1 = a0.c_int) THEN (1 = 0) END UNION ALL SELECT 1 FROM t3 AS a3) AS a1 ON TRUE;
-- [reset]
DROP TABLE t3;
-- [equivalent]
CREATE TABLE t3 (c_int INTEGER);
INSERT INTO t3 VALUES (0);
-- [query]
SELECT a0.c_int FROM t3 AS a0 JOIN (SELECT min(1) FILTER (WHERE (1 = 1)) AS v0 FROM t3 AS a2 WHERE (1 = a0.c_int) UNION ALL SELECT 1 FROM t3 AS a3) AS a1 ON TRUE;
