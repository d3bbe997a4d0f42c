-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 0 rows on the plain tables and 1 on the equivalent side
-- why: NULL = NULL is not true; the lookup on <=> is taken to cover the = as well
-- builders: union-empty
-- blame: semijoin (changes the equivalent answer)
-- wrong side: equivalent
--   The base side ran 21 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 21 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with IN as a comparison with each row, the WHERE clause evaluated in the select list and the identity hidden-test, among others.
-- test format: mysqltest
-- base answer: 0 rows
-- equivalent answer: 1 row
--   * | NULL |
-- [base]
CREATE TABLE t1 (c_int2 INT);
INSERT INTO t1 VALUES (NULL);
-- [query]
SELECT a1.c_int2 FROM t1 AS a1 WHERE (a1.c_int2 IN (SELECT a2.c_int2 FROM t1 AS a2 WHERE (a1.c_int2 <=> a2.c_int2)));
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1__base (c_int2 INT);
INSERT INTO t1__base VALUES (NULL);
CREATE TABLE t1__1 (c_int2 INT);
CREATE VIEW t1 AS SELECT c_int2 FROM t1__base UNION ALL SELECT 1 FROM t1__1;
-- [query]
SELECT a1.c_int2 FROM t1 AS a1 WHERE (a1.c_int2 IN (SELECT a2.c_int2 FROM t1 AS a2 WHERE (a1.c_int2 <=> a2.c_int2)));
