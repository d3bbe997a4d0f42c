-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: 2 is not 2.25, so the row is padded; the lookup on the stored view rounds the constant
-- builders: limit-fence
-- blame: none
-- wrong side: equivalent
--   The base side ran 19 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 19 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the identity hidden-test.
--   On sqlite 3.54.1 and duckdb v2.0.0, the query gives the base side's answer.
-- test format: mysqltest
-- base answer: 1 row
--   * | NULL |
-- equivalent answer: 1 row
--   * | 1 |
-- [base]
CREATE TABLE t1 (c_int INT, c_int2 INT);
INSERT INTO t1 VALUES (1, 2);
-- [query]
SELECT a4.c_int FROM t1 AS a1 LEFT JOIN t1 AS a4 ON (a4.c_int2 = 2.25);
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1__base (c_int INT, c_int2 INT);
INSERT INTO t1__base VALUES (1, 2);
CREATE VIEW t1 AS SELECT c_int, c_int2 FROM (SELECT c_int, c_int2 FROM t1__base  LIMIT 100000000) a;
-- [query]
SELECT a4.c_int FROM t1 AS a1 LEFT JOIN t1 AS a4 ON (a4.c_int2 = 2.25);
