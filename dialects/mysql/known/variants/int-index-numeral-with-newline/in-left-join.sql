-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 4 rows on the plain tables and 2 on the equivalent side
-- why: a scan reads the string as a very large number, and the index range does not, so the index changes the answer
-- builders: index
-- blame: none
-- wrong side: equivalent
--   The base side ran 18 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 18 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the identity hidden-test.
-- test format: mysqltest
-- object:
--   index t0
--     base t0__base
-- base answer: 4 rows
--   * | 1 |
--   * | 1 |
--   * | 1 |
--   * | 1 |
-- equivalent answer: 2 rows
--   * | NULL |
--   * | NULL |
-- [base]
CREATE TABLE t0 (c_int INT);
INSERT INTO t0 VALUES (1), (1);
-- [query]
SELECT a4.c_int FROM t0 AS a3 LEFT JOIN t0 AS a4 ON (NOT (a4.c_int >= '\n1e400'));
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0 (c_int INT);
INSERT INTO t0 VALUES (1), (1);
CREATE INDEX t0__1 ON t0 (c_int);
-- [query]
SELECT a4.c_int FROM t0 AS a3 LEFT JOIN t0 AS a4 ON (NOT (a4.c_int >= '\n1e400'));
