-- eqgen finding, format 2
-- engine: duckdb
-- version: v2.0.0
-- kind: error
-- oracle: rewrite
-- what: the engine raises an error on the base side, where it is rewritten
-- why: a valid query with a common table inside EXISTS fails on a missing key of an internal map
-- error: Invalid Error: unordered_map::at
-- builders: none
-- rewrite: identity in-subquery
-- blame: none
-- plan: -no-plan
--   base: none
--   equivalent:
--   * ╭─ Empty Result ─╮
-- wrong side: base
--   no statement may end so
-- test format: sqllogictest
-- object:
--   base t0
-- base answer: internal: Invalid Error: unordered_map::at
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t0 (c_int INTEGER);
-- [query]
SELECT 1 FROM t0 AS a0 WHERE (CASE WHEN EXISTS (WITH z(z) AS (SELECT 1 FROM t0 AS a2 JOIN range(CAST(a2.c_int % 3 AS INTEGER)) AS a3 (value) ON NULL) SELECT 1 FROM z WHERE a0.c_int = z.z) THEN (1 = 1) WHEN NOT EXISTS (WITH z(z) AS (SELECT 1 FROM t0 AS a2 JOIN range(CAST(a2.c_int % 3 AS INTEGER)) AS a3 (value) ON NULL) SELECT 1 FROM z WHERE (a0.c_int = z.z) IS NULL) THEN (1 = 0) END);
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0 (c_int INTEGER);
-- [query]
SELECT 1 FROM t0 AS a0 WHERE (a0.c_int IN (SELECT 1 FROM t0 AS a2 JOIN range(CAST(a2.c_int % 3 AS INTEGER)) AS a3 (value) ON NULL));
