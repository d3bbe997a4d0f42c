-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 2 rows on the plain tables and 8 on the equivalent side
-- why: each of two rows passes once; the semi-join gives eight when the view reads JSON_TABLE
-- builders: mysql-json-table, flag-join
-- blame: duplicateweedout (changes the equivalent answer), semijoin (changes the equivalent answer), derived_merge (changes the equivalent answer)
-- wrong side: equivalent
--   The base side ran 23 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 23 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with a subquery evaluated alone, the rows of FROM stored first and the WHERE clause evaluated in the select list, among others.
-- test format: mysqltest
-- base answer: 2 rows
--     | 1 | 1 |
--     | 1 | 1 |
-- equivalent answer: 8 rows
--     | 1 | 1 |
--     | 1 | 1 |
--   * | 1 | 1 |
--   * | 1 | 1 |
--   * | 1 | 1 |
--   * | 1 | 1 |
--   * | 1 | 1 |
--   * | 1 | 1 |
-- [base]
CREATE TABLE t0 (c_int INT, c_int2 INT);
INSERT INTO t0 VALUES (1, 1), (1, 1);
CREATE TABLE t1 (c_int INT);
INSERT INTO t1 VALUES (1), (1);
-- [query]
SELECT t0.c_int, t0.c_int2 FROM t0 WHERE ((t0.c_int = ANY (SELECT a2.c_int FROM t1 AS a2)) AND (t0.c_int2 = ANY (SELECT 1 FROM t1 AS a2)));
-- [reset]
DROP TABLE t1;
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0__base (c_int2 INT);
INSERT INTO t0__base VALUES (1), (1);
CREATE VIEW t0 AS SELECT 1 AS c_int, b.g AS c_int2 FROM t0__base a, JSON_TABLE(json_array(a.c_int2), '$[*]' COLUMNS (g INT PATH '$')) b;
CREATE TABLE t1__1 (g INT);
CREATE TABLE t1__2 (c_int INT);
INSERT INTO t1__2 VALUES (1);
INSERT INTO t1__1 VALUES (1), (1);
CREATE VIEW t1 AS SELECT a.c_int FROM t1__2 a JOIN t1__1 b ON 1 WHERE b.g;
-- [query]
SELECT t0.c_int, t0.c_int2 FROM t0 WHERE ((t0.c_int = ANY (SELECT a2.c_int FROM t1 AS a2)) AND (t0.c_int2 = ANY (SELECT 1 FROM t1 AS a2)));
