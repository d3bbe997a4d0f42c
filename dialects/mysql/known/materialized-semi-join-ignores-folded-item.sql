-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 0 rows on the plain tables and 7 on the equivalent side
-- why: the subquery gives (1, 0), which no row equals; its second item is not compared once it is stored
-- builders: limit-fence
-- blame: materialization (changes the equivalent answer), semijoin (changes the equivalent answer)
-- wrong side: equivalent
--   The base side ran 23 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 22 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with IN as a comparison with each row, the rows of FROM stored first and the WHERE clause evaluated in the select list, among others.
-- test format: mysqltest
-- object:
--   base t0
--   limit-fence t1
--     base t1__base
-- base answer: 0 rows
-- equivalent answer: 7 rows
--   * | 1 | 1 |
--   * | 1 | 1 |
--   * | 1 | 1 |
--   * | 1 | 1 |
--   * | 1 | 1 |
--   * | 1 | 1 |
--   * | 1 | 1 |
-- [base]
CREATE TABLE t0 (c_uint INT UNSIGNED);
INSERT INTO t0 VALUES (1);
CREATE TABLE t1 (c_int INT, c_int3 INT);
INSERT INTO t1 VALUES (1, 1), (1, 1), (1, 1), (1, 1), (1, 1), (1, 1), (1, 1);
-- [query]
SELECT t1.c_int, t1.c_int3 FROM t1 WHERE ((t1.c_int, t1.c_int3) IN (SELECT 1, (t0.c_uint = -1) FROM t0));
-- [reset]
DROP TABLE t1;
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0 (c_uint INT UNSIGNED);
INSERT INTO t0 VALUES (1);
CREATE TABLE t1__base (c_int INT, c_int3 INT);
INSERT INTO t1__base VALUES (1, 1), (1, 1), (1, 1), (1, 1), (1, 1), (1, 1), (1, 1);
CREATE VIEW t1 AS SELECT c_int, c_int3 FROM (SELECT c_int, c_int3 FROM t1__base  LIMIT 100000000) a;
-- [query]
SELECT t1.c_int, t1.c_int3 FROM t1 WHERE ((t1.c_int, t1.c_int3) IN (SELECT 1, (t0.c_uint = -1) FROM t0));
