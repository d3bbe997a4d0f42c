-- eqgen finding, format 2
-- engine: duckdb
-- version: v2.0.0
-- kind: error
-- oracle: object
-- what: the engine raises an error on the equivalent side
-- why: a valid query fails once the table is a view
-- error: Invalid Input Error: BindBuiltinScalarFunction did not return a BoundFunctionExpression
-- builders: left-join-empty
-- blame: statistics_propagation (changes the equivalent answer), filter_pushdown (changes the equivalent answer)
-- plan: -no-plan
--   base:
--   * ╭─ Empty Result ─╮
--   equivalent: none
-- wrong side: equivalent
--   the other side runs the same statements
-- test format: sqllogictest
-- object:
--   left-join-empty t
--     base t__base
-- base answer: 0 rows
-- equivalent answer: error: Invalid Input Error: BindBuiltinScalarFunction did not return a BoundFunctionExpression
-- [base]
CREATE TABLE t (c_txt2 VARCHAR);
INSERT INTO t VALUES ('b');
-- [query]
SELECT (CASE 'a' WHEN t.c_txt2 THEN 'b' ELSE NULL END = 'a') FROM t WHERE (t.c_txt2 IS NULL);
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t__base (c_txt2 VARCHAR);
INSERT INTO t__base VALUES ('b');
CREATE TABLE t__1 (c_txt2 VARCHAR);
CREATE VIEW t AS SELECT a.c_txt2 FROM t__base a LEFT JOIN t__1 b ON 1 = 1;
-- [query]
SELECT (CASE 'a' WHEN t.c_txt2 THEN 'b' ELSE NULL END = 'a') FROM t WHERE (t.c_txt2 IS NULL);
