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
--   base t
-- base answer: internal: Invalid Error: unordered_map::at
-- equivalent answer: internal: Invalid Error: unordered_map::at
-- [base]
CREATE TABLE t (c_int INTEGER, c_int2 INTEGER);
-- [query]
SELECT 1 FROM t AS a0 JOIN (WITH w0 AS (SELECT 1 AS v2 FROM t AS a2 JOIN generate_series(CAST(abs(a2.c_int2 % 3) AS INTEGER)) AS a3 (value) ON TRUE) SELECT 1 AS v0 FROM w0 WHERE (a0.c_int = 1)) AS a1 ON TRUE;
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t (c_int INTEGER, c_int2 INTEGER);
-- [query]
SELECT 1 FROM t AS a0 JOIN (WITH w0 AS (SELECT 1 AS v2 FROM t AS a2 JOIN generate_series(CAST(abs(a2.c_int2 % 3) AS INTEGER)) AS a3 (value) ON TRUE) SELECT 1 AS v0 FROM w0 WHERE (a0.c_int = 1)) AS a1 ON TRUE;
