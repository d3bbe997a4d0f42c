-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: execution
-- what: the query gives 1 row on the plain tables and 0 on the equivalent side
-- why: the size of a temporary table may not change the rows that are found in it
-- builders: none
-- blame: none
-- wrong side: equivalent
--   The base side ran 24 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 24 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the rows of FROM stored first, the WHERE clause evaluated in the select list and the identity hidden-test, among others.
--   On sqlite 3.54.1 and duckdb v2.0.0, the query gives the base side's answer.
-- test format: mysqltest
-- object:
--   base t2
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t2 (c_int INT);
INSERT INTO t2 VALUES (1);
-- [query]
WITH RECURSIVE w0 AS (SELECT a0.c_int AS v0 FROM t2 AS a0 UNION SELECT a2.c_int FROM w0 AS a1 JOIN t2 AS a2 ON NULL) SELECT 1 FROM w0 AS a4 WHERE (a4.v0 = 1);
-- [reset]
DROP TABLE t2;
-- [equivalent]
CREATE TABLE t2 (c_int INT);
INSERT INTO t2 VALUES (1);
SET tmp_table_size = 16384;
-- [query]
WITH RECURSIVE w0 AS (SELECT a0.c_int AS v0 FROM t2 AS a0 UNION SELECT a2.c_int FROM w0 AS a1 JOIN t2 AS a2 ON NULL) SELECT 1 FROM w0 AS a4 WHERE (a4.v0 = 1);
