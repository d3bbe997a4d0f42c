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
CREATE TABLE t (c_int INTEGER, c_int2 INTEGER, c_int3 INTEGER);
-- [query]
SELECT 1 FROM t AS a0 WHERE (NOT EXISTS (WITH RECURSIVE w0 AS (SELECT a1.c_int2 AS v0 FROM t AS a1 WHERE (NOT EXISTS (SELECT 1 FROM t AS a2 WHERE (SELECT NULL FROM t AS a3 WHERE (a3.c_int = a2.c_int) LIMIT 1))) UNION SELECT a5.c_int2 FROM t AS a5) SELECT a0.c_int3 FROM w0));
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t (c_int INTEGER, c_int2 INTEGER, c_int3 INTEGER);
-- [query]
SELECT 1 FROM t AS a0 WHERE (NOT EXISTS (WITH RECURSIVE w0 AS (SELECT a1.c_int2 AS v0 FROM t AS a1 WHERE (NOT EXISTS (SELECT 1 FROM t AS a2 WHERE (SELECT NULL FROM t AS a3 WHERE (a3.c_int = a2.c_int) LIMIT 1))) UNION SELECT a5.c_int2 FROM t AS a5) SELECT a0.c_int3 FROM w0));
