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
--   The base side ran 15 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 15 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The query ran on 10 other objects with the same rows: 10 gave the base side's answer, and 0 the equivalent side's.
--   On sqlite 3.54.1 and duckdb v2.0.0, the query gives the base side's answer.
-- test format: mysqltest
-- object:
--   not-null t0
--     base t0__base
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t0 (c_int INT);
INSERT INTO t0 VALUES (1);
-- [query]
SELECT a0.c_int FROM t0 AS a0 EXCEPT SELECT first_value(1) OVER ( ROWS BETWEEN 2 FOLLOWING AND 0 FOLLOWING) FROM t0 AS a3;
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0 (c_int INT NOT NULL);
INSERT INTO t0 VALUES (1);
-- [query]
SELECT a0.c_int FROM t0 AS a0 EXCEPT SELECT first_value(1) OVER ( ROWS BETWEEN 2 FOLLOWING AND 0 FOLLOWING) FROM t0 AS a3;
