-- eqgen finding, format 2
-- engine: duckdb
-- version: v2.0.0
-- kind: wrong-rows
-- oracle: rewrite
-- what: the query gives 1 row on the rewritten base side and 0 on the equivalent side
-- why: an aggregate without GROUP BY always gives one row, yet the correlated one gives none
-- builders: none
-- rewrite: identity extreme
-- blame: none
-- wrong side: equivalent
--   The base side ran 53 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with comparisons with their operands swapped, bare column names and aliases and the rows of FROM stored first, among others.
--   The equivalent side ran 53 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the identity extreme.
--   On sqlite 3.54.1, the query gives the base side's answer.
-- test format: sqllogictest
-- object:
--   base t1
-- base answer: 1 row
--   * | 0 |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t1 (c_int INTEGER);
INSERT INTO t1 VALUES (0);
-- [query]
SELECT a0.c_int FROM t1 AS a0 WHERE (1 = (SELECT count(*) OVER (ORDER BY min(CASE WHEN 1 IS NOT NULL THEN 1 END)) FROM t1 AS a1 WHERE (1 = a0.c_int)));
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_int INTEGER);
INSERT INTO t1 VALUES (0);
-- [query]
SELECT a0.c_int FROM t1 AS a0 WHERE (1 = (SELECT count(*) OVER (ORDER BY min(1)) FROM t1 AS a1 WHERE (1 = a0.c_int)));
