-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 0 rows on the plain tables and 1 on the equivalent side
-- why: 7.00 is not 7.001; beside the filter of the view, the constant is rounded
-- builders: mysql-merged-view
-- blame: none
-- wrong side: equivalent
--   The base side ran 21 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 21 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the rows of FROM stored first, the WHERE clause evaluated in the select list and the identity hidden-test, among others.
--   On sqlite 3.54.1 and duckdb v2.0.0, the query gives the base side's answer.
-- test format: mysqltest
-- base answer: 0 rows
-- equivalent answer: 1 row
--   * | 7.00 |
-- [base]
CREATE TABLE t0 (c_dec DECIMAL(9,2));
INSERT INTO t0 VALUES (7.00);
-- [query]
SELECT t0.c_dec FROM t0 WHERE (t0.c_dec = 7.001);
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0__base (c_dec DECIMAL(9,2));
INSERT INTO t0__base VALUES (7.00);
CREATE ALGORITHM = MERGE VIEW t0 AS SELECT c_dec FROM t0__base WHERE coalesce(c_dec);
-- [query]
SELECT t0.c_dec FROM t0 WHERE (t0.c_dec = 7.001);
