-- eqgen finding, format 2
-- engine: duckdb
-- version: v2.0.0
-- kind: wrong-rows
-- oracle: rewrite
-- what: the query gives 2 rows on the rewritten base side and 0 on the equivalent side
-- why: both padded rows pass the second half of the OR, yet none is returned
-- builders: none
-- rewrite: a join computed by definition
-- blame: statistics_propagation (changes the equivalent answer), expression_rewriter (changes the equivalent answer), join_order (changes the equivalent answer)
-- wrong side: equivalent
--   The base side ran 54 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with comparisons with their operands swapped, bare column names and aliases and joins with their sides swapped, among others.
--   The equivalent side ran 54 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with a join computed by definition, the rows of FROM stored first and the WHERE clause evaluated in the select list, among others.
-- test format: sqllogictest
-- base answer: 2 rows
--   * | 1 |
--   * | 1 |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t1 (c_real DOUBLE, c_int INTEGER, c_int2 INTEGER);
INSERT INTO t1 VALUES (NULL, 1, 1), (CAST('1.0' AS DOUBLE), 1, 1);
CREATE TABLE eqgen_part (a2_c_int2 INTEGER, a0_c_int INTEGER, flag INTEGER);
INSERT INTO eqgen_part SELECT a2.c_int2, a0.c_int, 1 FROM t1 AS a0 SEMI JOIN t1 AS a1 ON ((1 = a1.c_real) OR (a1.c_real = 1)) CROSS JOIN t1 AS a2 WHERE (CASE WHEN NULL THEN 1 ELSE 0 END = 1);
INSERT INTO eqgen_part SELECT NULL, a0.c_int, 1 FROM t1 AS a0 SEMI JOIN t1 AS a1 ON ((1 = a1.c_real) OR (a1.c_real = 1)) WHERE (SELECT count(*) FROM t1 AS a2 WHERE (CASE WHEN NULL THEN 1 ELSE 0 END = 1)) = 0;
-- [query]
SELECT 1 FROM eqgen_part AS p WHERE ((p.a2_c_int2 = 1) OR (p.a0_c_int = 1));
-- [reset]
DROP TABLE eqgen_part;
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_real DOUBLE, c_int INTEGER, c_int2 INTEGER);
INSERT INTO t1 VALUES (NULL, 1, 1), (CAST('1.0' AS DOUBLE), 1, 1);
-- [query]
SELECT 1 FROM t1 AS a0 SEMI JOIN t1 AS a1 ON ((1 = a1.c_real) OR (a1.c_real = 1)) LEFT JOIN t1 AS a2 ON NULL WHERE ((a2.c_int2 = 1) OR (a0.c_int = 1));
