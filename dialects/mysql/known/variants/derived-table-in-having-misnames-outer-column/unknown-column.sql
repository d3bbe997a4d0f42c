-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: error
-- oracle: object
-- what: a statement fails on the plain tables: 1054 Unknown column 'a4.v1' in 'field list'
-- why: a valid derived table that selects a key of the outer query is refused in HAVING on a plain table, and accepted over a view
-- error: 1054 Unknown column 'a4.v1' in 'field list'
-- builders: view
-- blame: none
-- wrong side: base
--   The other side runs the same statements without an error.
-- test format: mysqltest
-- object:
--   view t1
--     base t1__base
-- base answer: error: 1054 Unknown column 'a4.v1' in 'field list'
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t1 (c_int INT);
-- [query]
SELECT 1 FROM t1 AS a1 GROUP BY a1.c_int HAVING (EXISTS (SELECT a4.v1 FROM (SELECT a1.c_int AS v1 FROM t1 AS a3) AS a4));
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1__base (c_int INT);
CREATE VIEW t1 AS SELECT c_int FROM t1__base;
-- [query]
SELECT 1 FROM t1 AS a1 GROUP BY a1.c_int HAVING (EXISTS (SELECT a4.v1 FROM (SELECT a1.c_int AS v1 FROM t1 AS a3) AS a4));
