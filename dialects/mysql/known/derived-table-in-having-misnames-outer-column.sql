-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: error
-- oracle: object
-- what: a statement fails on the plain tables: 1060 Duplicate column name 'c_int'
-- why: a valid derived table that selects a key of the outer query is refused in HAVING on a plain table, and accepted over a view
-- error: 1060 Duplicate column name 'c_int'
-- builders: view
-- blame: none
-- wrong side: base
--   The other side runs the same statements without an error.
-- test format: mysqltest
-- object:
--   view t1
--     base t1__base
-- base answer: error: 1060 Duplicate column name 'c_int'
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t1 (c_int INT);
-- [query]
SELECT 1 FROM t1 GROUP BY t1.c_int HAVING (1 <> ALL (SELECT 1 FROM (SELECT t1.c_int AS v0, t1.c_int AS v1) AS a2));
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1__base (c_int INT);
CREATE VIEW t1 AS SELECT c_int FROM t1__base;
-- [query]
SELECT 1 FROM t1 GROUP BY t1.c_int HAVING (1 <> ALL (SELECT 1 FROM (SELECT t1.c_int AS v0, t1.c_int AS v1) AS a2));
