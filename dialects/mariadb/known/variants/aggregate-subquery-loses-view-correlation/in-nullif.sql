-- eqgen finding, format 2
-- engine: mariadb
-- version: 10.11.19-MariaDB-0+deb12u1
-- kind: wrong-rows
-- oracle: object
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: for the row with 0 the subquery gives 0, so IN is false
-- builders: view
-- blame: none
-- plan: -dependent
--   base:
--   * 1 | PRIMARY | a0 | ALL | NULL | NULL | NULL | NULL | 2 |
--   * 2 | DEPENDENT SUBQUERY | a1 | ALL | NULL | NULL | NULL | NULL | 2 |
--   equivalent:
--   * 1 | PRIMARY | t1__base | ALL | NULL | NULL | NULL | NULL | 2 |
--   * 2 | SUBQUERY | t1__base | ALL | NULL | NULL | NULL | NULL | 2 |
-- wrong side: equivalent
--   the base side keeps its answer in 25 other ways
--   the equivalent side keeps its answer in 25 other ways
--   of 10 other objects, 8 give the base answer and 1 the equivalent one
-- test format: mysqltest
-- object:
--   view t1
--     base t1__base
-- base answer: 2 rows
--     | 1 |
--   * | 0 |
-- equivalent answer: 2 rows
--     | 1 |
--   * | 1 |
-- [base]
CREATE TABLE t1 (c_int INT);
INSERT INTO t1 VALUES (1), (0);
-- [query]
SELECT (1 IN (SELECT nullif(a0.c_int, count(*)) FROM t1 AS a1)) FROM t1 AS a0;
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1__base (c_int INT);
INSERT INTO t1__base VALUES (1), (0);
CREATE VIEW t1 AS SELECT c_int FROM t1__base;
-- [query]
SELECT (1 IN (SELECT nullif(a0.c_int, count(*)) FROM t1 AS a1)) FROM t1 AS a0;
