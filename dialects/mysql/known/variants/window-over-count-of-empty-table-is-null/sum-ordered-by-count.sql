-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: rewrite
-- what: the query gives other values on the equivalent side than on the rewritten base side
-- why: the one group gives the window a row, so the sum is 1; inside CASE it is taken for NULL
-- builders: none
-- rewrite: identity mirrored-comparison
-- blame: none
-- wrong side: base
--   The base side ran 20 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with comparisons with their operands swapped, bare column names and aliases and the identity hidden-number, among others.
--   The equivalent side ran 20 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the identity mirrored-comparison.
--   On sqlite 3.54.1 and duckdb v2.0.0, the query gives the equivalent side's answer.
-- test format: mysqltest
-- object:
--   base t1
-- base answer: 1 row
--   * | NULL |
-- equivalent answer: 1 row
--   * | 1 |
-- [base]
CREATE TABLE t1 (c_int INT);
-- [query]
SELECT CASE WHEN sum(1) OVER (ORDER BY count(*)) <> 1 THEN (1 = 0) WHEN sum(1) OVER (ORDER BY count(*)) IS NOT NULL AND 1 IS NOT NULL THEN (1 = 1) END FROM t1;
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_int INT);
-- [query]
SELECT (sum(1) OVER (ORDER BY count(*)) = 1) FROM t1;
