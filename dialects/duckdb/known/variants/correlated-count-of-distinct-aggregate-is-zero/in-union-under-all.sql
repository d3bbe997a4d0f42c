-- eqgen finding, format 2
-- engine: duckdb
-- version: v2.0.0
-- kind: wrong-rows
-- oracle: rewrite
-- what: the query gives 0 rows on the rewritten base side and 1 on the equivalent side
-- why: the aggregate gives one row, NULL, so ALL is not true; the correlated subquery loses that row
-- builders: none
-- rewrite: identity extreme
-- blame: none
-- wrong side: unknown
--   The base side ran 53 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with comparisons with their operands swapped, bare column names and aliases and the rows of FROM stored first, among others.
--   The equivalent side ran 53 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the identity extreme.
-- test format: sqllogictest
-- object:
--   base t1
-- base answer: 0 rows
-- equivalent answer: 1 row
--   * | 0 |
-- [base]
CREATE TABLE t1 (c_int INTEGER);
INSERT INTO t1 VALUES (0);
-- [query]
SELECT a0.c_int FROM t1 AS a0 WHERE (1 > ALL (SELECT 1 FROM t1 AS a1 WHERE NULL UNION ALL SELECT max(CASE WHEN 1 IS NOT NULL THEN 1 END) FROM t1 AS a5 WHERE (1 = a0.c_int)));
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_int INTEGER);
INSERT INTO t1 VALUES (0);
-- [query]
SELECT a0.c_int FROM t1 AS a0 WHERE (1 > ALL (SELECT 1 FROM t1 AS a1 WHERE NULL UNION ALL SELECT max(1) FROM t1 AS a5 WHERE (1 = a0.c_int)));
