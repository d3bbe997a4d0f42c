-- eqgen finding, format 1
-- engine: duckdb
-- version: v2.0.0
-- kind: error
-- what: the engine raises an error on the plain tables
-- why: a valid query raises an error from the engine's own rewrite
-- error: Invalid Input Error: BindBuiltinScalarFunction did not return a BoundFunctionExpression
-- builders: delete-refill
-- blame: statistics_propagation (changes the base answer)
-- object:
--   delete-refill t0
--     base t0__base
-- base answer: error: Invalid Input Error: BindBuiltinScalarFunction did not return a BoundFunctionExpression
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t0 (c_int2 INTEGER);
-- [query]
SELECT 1 FROM t0 WHERE ('' = CASE WHEN (t0.c_int2 IS NULL) THEN 'a' END);
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0__base (c_int2 INTEGER);
CREATE TABLE t0 (c_int2 INTEGER);
INSERT INTO t0 VALUES (NULL);
DELETE FROM t0;
INSERT INTO t0 SELECT c_int2 FROM t0__base;
-- [query]
SELECT 1 FROM t0 WHERE ('' = CASE WHEN (t0.c_int2 IS NULL) THEN 'a' END);
