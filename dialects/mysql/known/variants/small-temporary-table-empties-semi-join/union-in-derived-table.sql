-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: execution
-- what: the query gives 1 row on the plain tables and 0 on the equivalent side
-- why: the row passes the filter; the size of a temporary table may not change that
-- builders: none
-- blame: derived_condition_pushdown (changes the base answer)
-- wrong side: equivalent
--   The base side ran 19 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 19 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the identity hidden-test and the identity mirrored-comparison.
--   On sqlite 3.54.1 and duckdb v2.0.0, the query gives the base side's answer.
-- test format: mysqltest
-- object:
--   base t
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t (c_int INT);
INSERT INTO t VALUES (1);
-- [query]
SELECT a6.v0 FROM (SELECT 1 AS v0 FROM t AS a9 UNION SELECT 1 FROM t AS a8) AS a6 WHERE (a6.v0 = 1);
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t (c_int INT);
INSERT INTO t VALUES (1);
SET tmp_table_size = 16384;
SET optimizer_switch = 'derived_condition_pushdown=off';
-- [query]
SELECT a6.v0 FROM (SELECT 1 AS v0 FROM t AS a9 UNION SELECT 1 FROM t AS a8) AS a6 WHERE (a6.v0 = 1);
