-- eqgen finding, format 2
-- engine: duckdb
-- version: v2.0.0
-- kind: error
-- oracle: object
-- what: a statement fails on both sides: Invalid Error: unordered_map::at
-- why: a valid query with a common table that holds a subquery of its own, inside a correlated subquery, fails on a missing key of an internal map
-- error: Invalid Error: unordered_map::at
-- builders: none
-- blame: none
-- wrong side: both
--   Both sides crash or have an internal error, which is always a bug.
-- test format: sqllogictest
-- object:
--   base t2
-- base answer: internal: Invalid Error: unordered_map::at
-- equivalent answer: internal: Invalid Error: unordered_map::at
-- [base]
CREATE TABLE t2 (c_int INTEGER);
-- [query]
SELECT 1 FROM t2 AS a0 JOIN (WITH w0 AS (SELECT (SELECT a2.c_int) AS v1 FROM t2 AS a2) SELECT count(*) OVER (PARTITION BY a0.c_int, w0.v1) AS v0 FROM w0) AS a1 ON TRUE;
-- [reset]
DROP TABLE t2;
-- [equivalent]
CREATE TABLE t2 (c_int INTEGER);
-- [query]
SELECT 1 FROM t2 AS a0 JOIN (WITH w0 AS (SELECT (SELECT a2.c_int) AS v1 FROM t2 AS a2) SELECT count(*) OVER (PARTITION BY a0.c_int, w0.v1) AS v0 FROM w0) AS a1 ON TRUE;
