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
CREATE TABLE t1 (c_int2 INTEGER, c_int INTEGER);
-- [query]
SELECT 1 FROM t1 AS a1 JOIN (WITH RECURSIVE w1 AS (SELECT a7.c_int AS v0 FROM t1 AS a7 WHERE (1 > ALL (SELECT 1 FROM range(CAST(abs(1 % 3) AS INTEGER)) AS a9 (value) WHERE (1 = a7.c_int))) UNION SELECT a11.c_int FROM t1 AS a11) SELECT a1.c_int2 AS v2 FROM w1) AS a3 ON TRUE;
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_int2 INTEGER, c_int INTEGER);
-- [query]
SELECT 1 FROM t1 AS a1 JOIN (WITH RECURSIVE w1 AS (SELECT a7.c_int AS v0 FROM t1 AS a7 WHERE (1 > ALL (SELECT 1 FROM range(CAST(abs(1 % 3) AS INTEGER)) AS a9 (value) WHERE (1 = a7.c_int))) UNION SELECT a11.c_int FROM t1 AS a11) SELECT a1.c_int2 AS v2 FROM w1) AS a3 ON TRUE;
