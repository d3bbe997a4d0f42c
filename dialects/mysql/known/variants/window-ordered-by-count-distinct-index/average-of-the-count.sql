-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: the group counts one value; with the index, the window reads 0
-- builders: index
-- blame: none
-- wrong side: equivalent
--   The base side ran 15 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 15 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The query ran on 10 other objects with the same rows: 10 gave the base side's answer, and 0 the equivalent side's.
--   On sqlite 3.54.1 and duckdb v2.0.0, the query gives the base side's answer.
-- test format: mysqltest
-- object:
--   index t
--     base t__base
-- base answer: 1 row
--   * | 1.0 |
-- equivalent answer: 1 row
--   * | 0.0 |
-- [base]
CREATE TABLE t (c_int INT);
INSERT INTO t VALUES (1);
-- [query]
SELECT avg(count(DISTINCT t.c_int) % 1000 + 0e0) OVER () FROM t GROUP BY t.c_int;
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t (c_int INT);
INSERT INTO t VALUES (1);
CREATE INDEX t__1 ON t (c_int);
-- [query]
SELECT avg(count(DISTINCT t.c_int) % 1000 + 0e0) OVER () FROM t GROUP BY t.c_int;
