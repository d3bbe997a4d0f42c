-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 0 rows on the plain tables and 1 on the equivalent side
-- why: NULL = NULL is not true; the lookup on <=> is taken to cover the = as well
-- builders: index
-- blame: none
-- wrong side: equivalent
--   The base side ran 23 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 23 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the rows of FROM stored first, the WHERE clause evaluated in the select list and the identity hidden-test, among others.
-- test format: mysqltest
-- object:
--   index t1
--     base t1__base
-- base answer: 0 rows
-- equivalent answer: 1 row
--   * | NULL | NULL |
-- [base]
CREATE TABLE t1 (c_int INT);
INSERT INTO t1 VALUES (NULL);
-- [query]
SELECT a0.c_int, a1.c_int FROM t1 AS a0 JOIN t1 AS a1 ON (a0.c_int = a1.c_int) JOIN t1 AS a3 ON (a1.c_int = a3.c_int) JOIN t1 AS a4 ON (a3.c_int = a4.c_int) WHERE (a4.c_int <=> a0.c_int);
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_int INT);
INSERT INTO t1 VALUES (NULL);
CREATE INDEX t1__1 ON t1 (c_int);
-- [query]
SELECT a0.c_int, a1.c_int FROM t1 AS a0 JOIN t1 AS a1 ON (a0.c_int = a1.c_int) JOIN t1 AS a3 ON (a1.c_int = a3.c_int) JOIN t1 AS a4 ON (a3.c_int = a4.c_int) WHERE (a4.c_int <=> a0.c_int);
