-- eqgen finding, format 2
-- engine: mariadb
-- version: 10.11.19-MariaDB-0+deb12u1
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 1 row on the plain tables and 0 on the equivalent side
-- why: -1 is below 0, so interval() is 0
-- builders: union-empty
-- blame: condition_pushdown_for_derived (changes the equivalent answer)
-- plan: none
--   base:
--   * 1 | SIMPLE | t | ALL | NULL | NULL | NULL | NULL | 1 | Using where
--   equivalent:
--   * 1 | PRIMARY | <derived2> | ALL | NULL | NULL | NULL | NULL | 2 | Using where
--   * 2 | DERIVED | t__base | ALL | NULL | NULL | NULL | NULL | 1 | Using where
--   * 3 | UNION | t__1 | ALL | NULL | NULL | NULL | NULL | 1 | Using where
-- wrong side: equivalent
--   the base side keeps its answer in 29 other ways
--   the equivalent side gives the base answer with: the rows of FROM stored first; the WHERE clause evaluated in the select list; every switch off; condition_pushdown_for_derived off
--   the equivalent side keeps its answer in 25 other ways
-- test format: mysqltest
-- object:
--   union-empty t
--     base t__base
-- base answer: 1 row
--   * | -1 |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t (c_int2 INT);
INSERT INTO t VALUES (-1);
-- [query]
SELECT t.c_int2 FROM t WHERE (interval(t.c_int2, 0, 2, 10) = 0);
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t__base (c_int2 INT);
INSERT INTO t__base VALUES (-1);
CREATE TABLE t__1 (c_int2 INT);
CREATE VIEW t AS SELECT c_int2 FROM t__base UNION ALL SELECT c_int2 FROM t__1;
-- [query]
SELECT t.c_int2 FROM t WHERE (interval(t.c_int2, 0, 2, 10) = 0);
