-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: execution
-- what: the query gives 0 rows on the plain tables and 5 on the equivalent side
-- why: the table has rows, so NOT EXISTS is false for each; the size of a temporary table may not change that
-- builders: none
-- blame: materialization (changes the equivalent answer), semijoin (changes the equivalent answer)
-- wrong side: equivalent
--   The base side ran 19 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 19 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the WHERE clause evaluated in the select list, the identity exists and every switch off, among others.
--   On sqlite 3.54.1 and duckdb v2.0.0, the query gives the base side's answer.
-- test format: mysqltest
-- base answer: 0 rows
-- equivalent answer: 5 rows
--   * | 1 |
--   * | 1 |
--   * | 1 |
--   * | 1 |
--   * | 1 |
-- [base]
CREATE TABLE t (c_int INT);
INSERT INTO t VALUES (1), (1), (1), (1), (1);
-- [query]
SELECT a0.c_int FROM t AS a0 WHERE (NOT EXISTS (SELECT a0.c_int FROM t AS a1));
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t (c_int INT);
INSERT INTO t VALUES (1), (1), (1), (1), (1);
SET tmp_table_size = 16384;
-- [query]
SELECT a0.c_int FROM t AS a0 WHERE (NOT EXISTS (SELECT a0.c_int FROM t AS a1));
