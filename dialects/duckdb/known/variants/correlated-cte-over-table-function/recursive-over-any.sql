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
--   base t1
-- base answer: internal: Invalid Error: unordered_map::at
-- equivalent answer: internal: Invalid Error: unordered_map::at
-- [base]
CREATE TABLE t1 (c_txt VARCHAR, c_int INTEGER);
-- [query]
SELECT (WITH RECURSIVE w0 AS (SELECT 1 AS v0 FROM t1 AS a1 WHERE (1 >= ANY (SELECT 1 FROM t1 AS a2 WHERE (a1.c_int = a2.c_int))) UNION ALL SELECT (a4.v0 + 1) FROM w0 AS a4 WHERE (a4.v0 < 3)) SELECT count(*) FROM w0 AS a6 WHERE ('a' = a0.c_txt)) FROM t1 AS a0;
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_txt VARCHAR, c_int INTEGER);
-- [query]
SELECT (WITH RECURSIVE w0 AS (SELECT 1 AS v0 FROM t1 AS a1 WHERE (1 >= ANY (SELECT 1 FROM t1 AS a2 WHERE (a1.c_int = a2.c_int))) UNION ALL SELECT (a4.v0 + 1) FROM w0 AS a4 WHERE (a4.v0 < 3)) SELECT count(*) FROM w0 AS a6 WHERE ('a' = a0.c_txt)) FROM t1 AS a0;
