-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: error
-- oracle: object
-- what: a statement fails on the plain tables: 1054 Unknown column 'a2.v0' in 'where clause'
-- why: a valid derived table that selects a key of the outer query is refused on a plain table, and accepted over a view
-- error: 1054 Unknown column 'a2.v0' in 'where clause'
-- builders: view
-- blame: none
-- wrong side: base
--   The other side runs the same statements without an error.
-- test format: mysqltest
-- object:
--   view t2
--     base t2__base
-- base answer: error: 1054 Unknown column 'a2.v0' in 'where clause'
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t2 (c_int INT);
-- [query]
SELECT 1 FROM t2 GROUP BY t2.c_int HAVING (1 IN (SELECT 1 FROM (SELECT t2.c_int AS v0) AS a2 WHERE (a2.v0 = 1)));
-- [reset]
DROP TABLE t2;
-- [equivalent]
CREATE TABLE t2__base (c_int INT);
CREATE VIEW t2 AS SELECT c_int FROM t2__base;
-- [query]
SELECT 1 FROM t2 GROUP BY t2.c_int HAVING (1 IN (SELECT 1 FROM (SELECT t2.c_int AS v0) AS a2 WHERE (a2.v0 = 1)));
