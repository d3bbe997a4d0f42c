-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: rewrite
-- what: the query gives 1 row on the rewritten base side and 0 on the equivalent side
-- why: the first fields decide the comparison, so the padded row passes
-- builders: none
-- rewrite: identity row-order
-- blame: none
-- wrong side: equivalent
--   The base side ran 21 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with bare column names and aliases, joins with their sides swapped and the rows of FROM and WHERE stored first.
--   The equivalent side ran 21 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the rows of FROM stored first, the WHERE clause evaluated in the select list and the identity hidden-test, among others.
--   On sqlite 3.54.1 and duckdb v2.0.0, the query gives the base side's answer.
-- test format: mysqltest
-- object:
--   base t0
--   base t1
-- base answer: 1 row
--   * | 2.25 | NULL |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t0 (c_float FLOAT);
INSERT INTO t0 VALUES (CAST(2.25 AS DOUBLE));
CREATE TABLE t1 (c_float2 FLOAT);
-- [query]
SELECT t0.c_float, t1.c_float2 FROM t0 LEFT JOIN t1 ON NULL WHERE (CAST(1.0 AS DOUBLE) < t0.c_float OR (CAST(1.0 AS DOUBLE) = t0.c_float AND CAST(0.0 AS DOUBLE) < t1.c_float2));
-- [reset]
DROP TABLE t1;
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0 (c_float FLOAT);
INSERT INTO t0 VALUES (CAST(2.25 AS DOUBLE));
CREATE TABLE t1 (c_float2 FLOAT);
-- [query]
SELECT t0.c_float, t1.c_float2 FROM t0 LEFT JOIN t1 ON NULL WHERE ((CAST(1.0 AS DOUBLE), CAST(0.0 AS DOUBLE)) < (t0.c_float, t1.c_float2));
