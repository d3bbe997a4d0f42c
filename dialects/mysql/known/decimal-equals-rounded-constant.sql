-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: rewrite
-- what: the query gives 0 rows on the rewritten base side and 1 on the equivalent side
-- why: 10.00 is not 9.999; beside a second condition, the constant is rounded to the column's scale
-- builders: none
-- rewrite: the WHERE clause evaluated in the select list
-- blame: none
-- wrong side: equivalent
--   The base side ran 22 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with comparisons with their operands swapped, bare column names and aliases and the rows of FROM stored first, among others.
--   The equivalent side ran 22 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the WHERE clause evaluated in the select list, the identity hidden-test and the identity mirrored-comparison.
--   On sqlite 3.54.1 and duckdb v2.0.0, the query gives the base side's answer.
-- test format: mysqltest
-- base answer: 0 rows
-- equivalent answer: 1 row
--   * | 10.00 |
-- [base]
CREATE TABLE t1 (c_dec DECIMAL(9,2));
INSERT INTO t1 VALUES (10.00);
CREATE TEMPORARY TABLE eqgen_part (t1_c_dec DECIMAL(9,2), flag INTEGER);
INSERT INTO eqgen_part SELECT t1.c_dec, CASE WHEN (coalesce(t1.c_dec, 1) AND (t1.c_dec = 9.999)) THEN 1 ELSE 0 END FROM t1;
-- [query]
SELECT p.t1_c_dec FROM eqgen_part AS p WHERE (p.flag = 1);
-- [reset]
DROP TABLE eqgen_part;
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_dec DECIMAL(9,2));
INSERT INTO t1 VALUES (10.00);
-- [query]
SELECT t1.c_dec FROM t1 WHERE (coalesce(t1.c_dec, 1) AND (t1.c_dec = 9.999));
