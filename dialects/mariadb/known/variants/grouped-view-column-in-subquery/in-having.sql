-- eqgen finding, format 2
-- engine: mariadb
-- version: 10.11.19-MariaDB-0+deb12u1
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 1 row on the plain tables and 0 on the equivalent side
-- why: the subquery gives 1 for the group of 1
-- builders: view
-- blame: none
-- plan: none
--   base:
--   * 1 | PRIMARY | a0 | ALL | NULL | NULL | NULL | NULL | 2 | Using temporary; Using filesort
--   * 2 | DEPENDENT SUBQUERY | a1 | ALL | NULL | NULL | NULL | NULL | 2 |
--   equivalent:
--   * 1 | PRIMARY | t1__base | ALL | NULL | NULL | NULL | NULL | 2 | Using temporary; Using filesort
--   * 2 | DEPENDENT SUBQUERY | t1__base | ALL | NULL | NULL | NULL | NULL | 2 |
-- wrong side: equivalent
--   the base side keeps its answer in 26 other ways
--   the equivalent side keeps its answer in 26 other ways
--   of 10 other objects, 8 give the base answer and 2 the equivalent one
-- test format: mysqltest
-- object:
--   view t1
--     base t1__base
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t1 (c_int2 INT);
INSERT INTO t1 VALUES (1), (0);
-- [query]
SELECT a0.c_int2 FROM t1 AS a0 GROUP BY a0.c_int2 HAVING (SELECT max(TRUE) FROM t1 AS a1 WHERE (1 = a0.c_int2));
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1__base (c_int2 INT);
INSERT INTO t1__base VALUES (1), (0);
CREATE VIEW t1 AS SELECT c_int2 FROM t1__base;
-- [query]
SELECT a0.c_int2 FROM t1 AS a0 GROUP BY a0.c_int2 HAVING (SELECT max(TRUE) FROM t1 AS a1 WHERE (1 = a0.c_int2));
