-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: rewrite
-- what: the query gives other values on the equivalent side than on the rewritten base side
-- why: ORDER BY is not applied when a common table is joined to itself
-- builders: none
-- rewrite: the rows of FROM stored first
-- blame: none
-- wrong side: equivalent
--   The base side ran 24 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with comparisons with their operands swapped, bare column names and aliases and joins with their sides swapped, among others.
--   The equivalent side ran 24 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the rows of FROM stored first, the rows of FROM and WHERE stored first and the WHERE clause evaluated in the select list, among others.
--   On sqlite 3.54.1 and duckdb v2.0.0, the query gives the base side's answer.
-- test format: mysqltest
-- base answer: 1 row
--   * | 0 | 0 |
-- equivalent answer: 1 row
--   * | 1 | 1 |
-- [base]
CREATE TABLE t (c_int INT);
INSERT INTO t VALUES (1), (0);
CREATE TEMPORARY TABLE eqgen_part (a6_v1 INT, a5_v1 INT);
INSERT INTO eqgen_part WITH RECURSIVE w0 AS (SELECT 1 AS v0, a0.c_int AS v1 FROM t AS a0 UNION ALL SELECT (a1.v0 + 1), a2.c_int FROM w0 AS a1 JOIN t AS a2 ON NULL WHERE (a1.v0 < 2)) SELECT a6.v1, a5.v1 FROM w0 AS a5 JOIN w0 AS a6 ON TRUE;
-- [query]
WITH RECURSIVE w0 AS (SELECT 1 AS v0, a0.c_int AS v1 FROM t AS a0 UNION ALL SELECT (a1.v0 + 1), a2.c_int FROM w0 AS a1 JOIN t AS a2 ON NULL WHERE (a1.v0 < 2)) SELECT p.a6_v1, p.a6_v1 FROM eqgen_part AS p WHERE (p.a5_v1 = 1) ORDER BY 1 LIMIT 1;
-- [reset]
DROP TABLE eqgen_part;
DROP TABLE t;
-- [equivalent]
CREATE TABLE t (c_int INT);
INSERT INTO t VALUES (1), (0);
-- [query]
WITH RECURSIVE w0 AS (SELECT 1 AS v0, a0.c_int AS v1 FROM t AS a0 UNION ALL SELECT (a1.v0 + 1), a2.c_int FROM w0 AS a1 JOIN t AS a2 ON NULL WHERE (a1.v0 < 2)) SELECT a6.v1, a6.v1 FROM w0 AS a5 JOIN w0 AS a6 ON TRUE WHERE (a5.v1 = 1) ORDER BY 1 LIMIT 1;
