-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 1 row on the plain tables and 0 on the equivalent side
-- why: no integer equals 1.25; the lookup on the stored view's key rounds it
-- builders: limit-fence
-- blame: semijoin (changes the equivalent answer)
-- wrong side: equivalent
--   The base side ran 24 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 24 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the WHERE clause evaluated in the select list, the identity hidden-test and the identity exists, among others.
--   On sqlite 3.54.1 and duckdb v2.0.0, the query gives the base side's answer.
-- test format: mysqltest
-- object:
--   limit-fence t2
--     base t2__base
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t2 (c_int2 INT, c_int INT);
INSERT INTO t2 VALUES (1, 1);
-- [query]
SELECT a0.c_int2 FROM t2 AS a0 WHERE (NOT EXISTS (SELECT 1 FROM t2 AS a5 WHERE ((a5.c_int = 1.25) AND (1 = a0.c_int2))));
-- [reset]
DROP TABLE t2;
-- [equivalent]
CREATE TABLE t2__base (c_int2 INT, c_int INT);
INSERT INTO t2__base VALUES (1, 1);
CREATE VIEW t2 AS SELECT c_int2, c_int FROM (SELECT c_int2, c_int FROM t2__base  LIMIT 100000000) a;
-- [query]
SELECT a0.c_int2 FROM t2 AS a0 WHERE (NOT EXISTS (SELECT 1 FROM t2 AS a5 WHERE ((a5.c_int = 1.25) AND (1 = a0.c_int2))));
