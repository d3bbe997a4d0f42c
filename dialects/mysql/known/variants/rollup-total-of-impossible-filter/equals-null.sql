-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: GROUPING is 1 in the total row of a ROLLUP; with the index it is 0
-- builders: index
-- blame: none
-- wrong side: equivalent
--   The base side ran 19 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 19 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the rows of FROM stored first, the rows of FROM and WHERE stored first and the WHERE clause evaluated in the select list.
-- test format: mysqltest
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 1 row
--   * | 0 |
-- [base]
CREATE TABLE t1 (c_int INT);
-- [query]
SELECT GROUPING(t1.c_int) FROM t1 WHERE (t1.c_int = NULL) GROUP BY t1.c_int WITH ROLLUP;
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_int INT);
CREATE INDEX t1__1 ON t1 (c_int);
-- [query]
SELECT GROUPING(t1.c_int) FROM t1 WHERE (t1.c_int = NULL) GROUP BY t1.c_int WITH ROLLUP;
