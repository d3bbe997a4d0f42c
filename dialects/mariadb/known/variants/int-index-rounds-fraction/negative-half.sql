-- eqgen finding, format 2
-- engine: mariadb
-- version: 10.11.19-MariaDB-0+deb12u1
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 0 rows on the plain tables and 1 on the equivalent side
-- why: -1 is not -0.5
-- builders: index
-- blame: none
-- plan: +const +index +ref -all -null -where
--   base:
--   * 1 | SIMPLE | t | ALL | NULL | NULL | NULL | NULL | 1 | Using where
--   equivalent:
--   * 1 | SIMPLE | t | ref | t__1 | t__1 | 5 | const | 1 | Using index
-- wrong side: equivalent
--   the base side keeps its answer in 27 other ways
--   the equivalent side gives the base answer with: the rows of FROM stored first; the WHERE clause evaluated in the select list; identity hidden-test
--   the equivalent side keeps its answer in 24 other ways
-- test format: mysqltest
-- object:
--   index t
--     base t__base
-- base answer: 0 rows
-- equivalent answer: 1 row
--   * | -1 |
-- [base]
CREATE TABLE t (c_int INT);
INSERT INTO t VALUES (-1);
-- [query]
SELECT t.c_int FROM t WHERE (t.c_int = -0.50);
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t (c_int INT);
INSERT INTO t VALUES (-1);
CREATE INDEX t__1 ON t (c_int);
-- [query]
SELECT t.c_int FROM t WHERE (t.c_int = -0.50);
