-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 1 row on the plain tables and 2 on the equivalent side
-- why: NULLs are one group; with an index on a TIME column they are two
-- builders: index
-- blame: none
-- wrong side: equivalent
--   The base side ran 21 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 21 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the rows of FROM and WHERE stored first, the WHERE clause evaluated in the select list and the identity hidden-test, among others.
--   On sqlite 3.54.1 and duckdb v2.0.0, the query gives the base side's answer.
-- test format: mysqltest
-- object:
--   index t
--     base t__base
-- base answer: 1 row
--     | 1 |
-- equivalent answer: 2 rows
--     | 1 |
--   * | 1 |
-- [base]
CREATE TABLE t (id INT PRIMARY KEY, c_time TIME);
INSERT INTO t VALUES (1, NULL);
-- [query]
SELECT 1 FROM t AS a2 JOIN (SELECT 1 AS v0 FROM t AS a4 UNION ALL SELECT 1 FROM t AS a4) AS a3 ON TRUE WHERE (a3.v0 = a2.id) GROUP BY a2.c_time;
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t (id INT PRIMARY KEY, c_time TIME);
INSERT INTO t VALUES (1, NULL);
CREATE INDEX t__1 ON t (c_time);
-- [query]
SELECT 1 FROM t AS a2 JOIN (SELECT 1 AS v0 FROM t AS a4 UNION ALL SELECT 1 FROM t AS a4) AS a3 ON TRUE WHERE (a3.v0 = a2.id) GROUP BY a2.c_time;
