-- eqgen finding, format 2
-- engine: duckdb
-- version: v2.0.0
-- kind: error
-- oracle: execution
-- what: a statement fails on the equivalent side: Invalid Input Error: BindBuiltinScalarFunction did not return a BoundFunctionExpression
-- why: a valid query raises an error from the engine's own rewrite
-- error: Invalid Input Error: BindBuiltinScalarFunction did not return a BoundFunctionExpression
-- builders: none
-- blame: expression_rewriter (changes the base answer)
-- wrong side: equivalent
--   The other side runs the same statements without an error.
-- test format: sqllogictest
-- object:
--   base t0
-- base answer: 0 rows
-- equivalent answer: error: Invalid Input Error: BindBuiltinScalarFunction did not return a BoundFunctionExpression
-- [base]
CREATE TABLE t0 (c_int INTEGER);
-- [query]
SELECT 1 FROM t0 WHERE ((1 = t0.c_int) OR ('a' < CASE WHEN NULL THEN 'a' END));
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0 (c_int INTEGER);
SET disabled_optimizers = 'expression_rewriter';
-- [query]
SELECT 1 FROM t0 WHERE ((1 = t0.c_int) OR ('a' < CASE WHEN NULL THEN 'a' END));
