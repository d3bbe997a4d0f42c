-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: error
-- oracle: object
-- what: a statement fails on the plain tables: 1054 Unknown column 'a0.c_int' in 'having clause'
-- why: a key of the outer GROUP BY is valid in the subquery's HAVING, as the view shows; on the plain table it is called unknown
-- error: 1054 Unknown column 'a0.c_int' in 'having clause'
-- builders: view
-- blame: none
-- wrong side: base
--   The other side runs the same statements without an error.
-- test format: mysqltest
-- object:
--   view t1
--     base t1__base
-- base answer: error: 1054 Unknown column 'a0.c_int' in 'having clause'
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t1 (c_int INT);
-- [query]
SELECT 1 FROM t1 AS a0 GROUP BY a0.c_int HAVING (1 > ALL (SELECT a0.c_int FROM t1 AS a3 HAVING (a0.c_int IS NULL)));
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1__base (c_int INT);
CREATE VIEW t1 AS SELECT c_int FROM t1__base;
-- [query]
SELECT 1 FROM t1 AS a0 GROUP BY a0.c_int HAVING (1 > ALL (SELECT a0.c_int FROM t1 AS a3 HAVING (a0.c_int IS NULL)));
