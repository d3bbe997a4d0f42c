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
--   base t3
-- base answer: internal: Invalid Error: unordered_map::at
-- equivalent answer: internal: Invalid Error: unordered_map::at
-- [base]
CREATE TABLE t2 (c_int INTEGER);
CREATE TABLE t3 (c_int3 INTEGER, c_int4 INTEGER);
-- [query]
SELECT (WITH RECURSIVE w0 AS (SELECT 1 AS v0 FROM t2 WHERE (SELECT min(NULL) FROM t3 AS a2 WHERE (a2.c_int3 = t2.c_int)) UNION ALL SELECT (a3.v0 + 1) FROM w0 AS a3 WHERE (a3.v0 < 2)) SELECT 1 FROM w0 AS a5 WHERE (a0.c_int4 = 1) LIMIT 1) FROM t3 AS a0;
-- [reset]
DROP TABLE t3;
DROP TABLE t2;
-- [equivalent]
CREATE TABLE t2 (c_int INTEGER);
CREATE TABLE t3 (c_int3 INTEGER, c_int4 INTEGER);
-- [query]
SELECT (WITH RECURSIVE w0 AS (SELECT 1 AS v0 FROM t2 WHERE (SELECT min(NULL) FROM t3 AS a2 WHERE (a2.c_int3 = t2.c_int)) UNION ALL SELECT (a3.v0 + 1) FROM w0 AS a3 WHERE (a3.v0 < 2)) SELECT 1 FROM w0 AS a5 WHERE (a0.c_int4 = 1) LIMIT 1) FROM t3 AS a0;
