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
--   base t
-- base answer: 1 row
--   * | 0.1 | NULL |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t (c_real DOUBLE);
INSERT INTO t VALUES (CAST(0.1 AS DOUBLE));
-- [query]
SELECT a1.c_real, a2.c_real FROM t AS a1 LEFT JOIN t AS a2 ON NULL WHERE (a1.c_real > CAST(-0.5 AS DOUBLE) OR (a1.c_real = CAST(-0.5 AS DOUBLE) AND CAST(0.0 AS DOUBLE) > a2.c_real));
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t (c_real DOUBLE);
INSERT INTO t VALUES (CAST(0.1 AS DOUBLE));
-- [query]
SELECT a1.c_real, a2.c_real FROM t AS a1 LEFT JOIN t AS a2 ON NULL WHERE ((a1.c_real, CAST(0.0 AS DOUBLE)) > (CAST(-0.5 AS DOUBLE), a2.c_real));
