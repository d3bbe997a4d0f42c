-- eqgen finding, format 2
-- engine: duckdb
-- version: v2.0.0
-- kind: wrong-rows
-- oracle: rewrite
-- what: the query gives 0 rows on the rewritten base side and 1 on the equivalent side
-- why: the CASE gives NULL, so LIKE keeps no row
-- builders: none
-- rewrite: the WHERE clause evaluated in the select list
-- blame: statistics_propagation (changes the equivalent answer), expression_rewriter (changes the equivalent answer), filter_pushdown (changes the equivalent answer)
-- wrong side: equivalent
--   The base side ran 52 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with comparisons with their operands swapped, bare column names and aliases and the rows of FROM stored first, among others.
--   The equivalent side ran 52 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the WHERE clause evaluated in the select list, the identity hidden-number and the identity hidden-text, among others.
--   On sqlite 3.54.1, the query gives the base side's answer.
-- test format: sqllogictest
-- base answer: 0 rows
-- equivalent answer: 1 row
--   * | 1 |
-- [base]
CREATE TABLE t (c_int INTEGER);
INSERT INTO t VALUES (1);
CREATE TABLE eqgen_part (t_c_int INTEGER, flag INTEGER);
INSERT INTO eqgen_part SELECT t.c_int, CASE WHEN (CASE WHEN (t.c_int < 1) THEN 'a' END LIKE 'a%') THEN 1 ELSE 0 END FROM t;
-- [query]
SELECT p.t_c_int FROM eqgen_part AS p WHERE (p.flag = 1);
-- [reset]
DROP TABLE eqgen_part;
DROP TABLE t;
-- [equivalent]
CREATE TABLE t (c_int INTEGER);
INSERT INTO t VALUES (1);
-- [query]
SELECT t.c_int FROM t WHERE (CASE WHEN (t.c_int < 1) THEN 'a' END LIKE 'a%');
