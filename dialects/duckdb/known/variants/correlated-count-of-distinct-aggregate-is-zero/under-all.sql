-- eqgen finding, format 2
-- engine: duckdb
-- version: v2.0.0
-- kind: wrong-rows
-- oracle: rewrite
-- what: the query gives 0 rows on the rewritten base side and 1 on the equivalent side
-- why: the aggregate gives one row, NULL, so ALL is not true; the correlated subquery loses that row
-- builders: none
-- rewrite: identity mirrored-comparison
-- blame: none
-- wrong side: unknown
--   The base side ran 53 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with comparisons with their operands swapped, bare column names and aliases and the rows of FROM stored first, among others.
--   The equivalent side ran 53 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the identity hidden-test, the identity mirrored-comparison and the identity extreme.
-- test format: sqllogictest
-- object:
--   base t
-- base answer: 0 rows
-- equivalent answer: 1 row
--   * | 1 |
-- [base]
CREATE TABLE t (c_dec DECIMAL(9,2), c_int INTEGER);
INSERT INTO t VALUES (NULL, 1);
-- [query]
SELECT a0.c_int FROM t AS a0 WHERE (1 <= ALL (SELECT DISTINCT max(1) FILTER (WHERE CASE WHEN a1.c_dec <> 1.499 THEN (1 = 0) WHEN a1.c_dec IS NOT NULL AND 1.499 IS NOT NULL THEN (1 = 1) END) FROM t AS a1 WHERE CASE WHEN a0.c_int <> 0 THEN (1 = 0) WHEN a0.c_int IS NOT NULL AND 0 IS NOT NULL THEN (1 = 1) END));
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t (c_dec DECIMAL(9,2), c_int INTEGER);
INSERT INTO t VALUES (NULL, 1);
-- [query]
SELECT a0.c_int FROM t AS a0 WHERE (1 <= ALL (SELECT DISTINCT max(1) FILTER (WHERE (a1.c_dec = 1.499)) FROM t AS a1 WHERE (a0.c_int = 0)));
