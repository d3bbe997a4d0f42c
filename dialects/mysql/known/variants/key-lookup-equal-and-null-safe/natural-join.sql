-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 0 rows on the plain tables and 1 on the equivalent side
-- why: NULL = NULL is not true; the lookup on <=> is taken to cover the = as well
-- builders: union-empty
-- blame: none
-- wrong side: equivalent
--   The base side ran 16 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 16 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the identity hidden-test.
-- test format: mysqltest
-- base answer: 0 rows
-- equivalent answer: 1 row
--   * | NULL |
-- [base]
CREATE TABLE t0 (c_int INT);
INSERT INTO t0 VALUES (NULL);
-- [query]
SELECT a1.c_int FROM t0 AS a0 NATURAL JOIN t0 AS a1 WHERE (c_int <=> a1.c_int);
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0__base (c_int INT);
INSERT INTO t0__base VALUES (NULL);
CREATE TABLE t0__1 (c_int INT);
CREATE VIEW t0 AS SELECT c_int FROM t0__base UNION ALL SELECT 1 FROM t0__1;
-- [query]
SELECT a1.c_int FROM t0 AS a0 NATURAL JOIN t0 AS a1 WHERE (c_int <=> a1.c_int);
