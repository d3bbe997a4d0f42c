-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 1 row on the plain tables and 0 on the equivalent side
-- why: NULL equals no other value; the set operation takes it for a match
-- builders: not-null
-- blame: none
-- wrong side: equivalent
--   The base side ran 18 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 18 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The query ran on 10 other objects with the same rows: 10 gave the base side's answer, and 0 the equivalent side's.
-- test format: mysqltest
-- object:
--   not-null t1
--     base t1__base
--   base t3
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t1 (c_int INT);
INSERT INTO t1 VALUES (1);
CREATE TABLE t3 (c_int2 INT);
-- [query]
SELECT t1.c_int FROM t1 JOIN LATERAL (SELECT t1.c_int AS v0 EXCEPT ALL SELECT max(1) FROM t3) AS a1 ON TRUE;
-- [reset]
DROP TABLE t3;
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_int INT NOT NULL);
INSERT INTO t1 VALUES (1);
CREATE TABLE t3 (c_int2 INT);
-- [query]
SELECT t1.c_int FROM t1 JOIN LATERAL (SELECT t1.c_int AS v0 EXCEPT ALL SELECT max(1) FROM t3) AS a1 ON TRUE;
