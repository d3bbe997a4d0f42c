-- eqgen finding, format 2
-- engine: duckdb
-- version: v2.0.0
-- kind: wrong-rows
-- oracle: rewrite
-- what: the query gives 1 row on the rewritten base side and 0 on the equivalent side
-- why: an aggregate without GROUP BY always gives one row, yet the correlated count over it is not above 0
-- builders: none
-- rewrite: identity exists
-- blame: none
-- wrong side: base
--   The base side ran 53 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with comparisons with their operands swapped, bare column names and aliases and the rows of FROM stored first, among others.
--   The equivalent side ran 53 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the identity exists.
--   On sqlite 3.54.1, the query gives the equivalent side's answer.
-- test format: sqllogictest
-- object:
--   base t
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t (c_int INTEGER);
INSERT INTO t VALUES (1);
-- [query]
SELECT a0.c_int FROM t AS a0 WHERE ((SELECT count(*) FROM (SELECT max(1) FROM t AS a1 WHERE (0 = a0.c_int) ORDER BY 1) AS z) = 0);
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t (c_int INTEGER);
INSERT INTO t VALUES (1);
-- [query]
SELECT a0.c_int FROM t AS a0 WHERE (NOT EXISTS (SELECT max(1) FROM t AS a1 WHERE (0 = a0.c_int) ORDER BY 1));
