-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: rewrite
-- what: the query gives 5 rows on the rewritten base side and 6 on the equivalent side
-- why: the common table has two values, yet DISTINCT gives three rows once another arm filters it
-- builders: none
-- rewrite: identity mirrored-comparison
-- blame: none
-- wrong side: equivalent
--   The base side ran 18 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with comparisons with their operands swapped and the identity hidden-number.
--   The equivalent side ran 18 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the identity hidden-test and the identity mirrored-comparison.
--   On sqlite 3.54.1 and duckdb v2.0.0, the query gives the base side's answer.
-- test format: mysqltest
-- object:
--   base t1
-- base answer: 5 rows
--     | 1 |
--     | 1 |
--     | 1 |
--     | 1 |
--     | 0 |
-- equivalent answer: 6 rows
--     | 1 |
--     | 1 |
--     | 1 |
--     | 1 |
--     | 0 |
--   * | 1 |
-- [base]
CREATE TABLE t1 (c_int INT);
INSERT INTO t1 VALUES (0), (1);
-- [query]
WITH w0 AS (SELECT 1 AS v0 FROM t1 AS a2 UNION ALL SELECT a2.c_int FROM t1 AS a2) SELECT 1 FROM w0 AS a4 WHERE CASE WHEN 1 <> a4.v0 THEN (1 = 0) WHEN 1 IS NOT NULL AND a4.v0 IS NOT NULL THEN (1 = 1) END UNION ALL SELECT DISTINCT a6.v0 FROM w0 AS a6;
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_int INT);
INSERT INTO t1 VALUES (0), (1);
-- [query]
WITH w0 AS (SELECT 1 AS v0 FROM t1 AS a2 UNION ALL SELECT a2.c_int FROM t1 AS a2) SELECT 1 FROM w0 AS a4 WHERE (1 = a4.v0) UNION ALL SELECT DISTINCT a6.v0 FROM w0 AS a6;
