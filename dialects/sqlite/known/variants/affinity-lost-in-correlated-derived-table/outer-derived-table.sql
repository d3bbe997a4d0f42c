-- eqgen finding, format 2
-- engine: sqlite
-- version: 3.54.1
-- kind: wrong-rows
-- oracle: rewrite
-- what: the query gives other values on the equivalent side than on the rewritten base side
-- why: a column of a subquery in FROM has the affinity of the column under it; a correlated subquery in FROM loses that
-- builders: none
-- rewrite: the rows of FROM and WHERE stored first
-- blame: none
-- wrong side: equivalent
--   The base side ran 12 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with comparisons with their operands swapped, bare column names and aliases and a subquery evaluated alone, among others.
--   The equivalent side ran 12 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the rows of FROM stored first, the rows of FROM and WHERE stored first and the WHERE clause evaluated in the select list.
--   On duckdb v2.0.0, the query gives the base side's answer.
-- test format: tcl
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 1 row
--   * | 0 |
-- [base]
CREATE TABLE t1 (c_txt TEXT);
INSERT INTO t1 VALUES ('50');
CREATE TABLE eqgen_part (a1_v0 TEXT);
INSERT INTO eqgen_part SELECT a1.v0 FROM (SELECT t1.c_txt AS v0 FROM t1) AS a1 WHERE 1;
-- [query]
SELECT (50 = (SELECT y FROM (SELECT p.a1_v0 AS y LIMIT 1))) FROM eqgen_part AS p;
-- [reset]
DROP TABLE eqgen_part;
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_txt TEXT);
INSERT INTO t1 VALUES ('50');
-- [query]
SELECT (50 = (SELECT y FROM (SELECT a1.v0 AS y LIMIT 1))) FROM (SELECT t1.c_txt AS v0 FROM t1) AS a1 WHERE 1;
