-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-order
-- oracle: rewrite
-- what: the query gives the same rows in two orders, though its ORDER BY is total
-- why: ORDER BY is not applied when a common table is joined to itself
-- builders: none
-- rewrite: joins with their sides swapped
-- blame: none
-- wrong side: equivalent
--   The base side ran 21 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with bare column names and aliases, the identity hidden-number and the identity count-all.
--   The equivalent side ran 21 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with joins with their sides swapped, the identity hidden-test and the identity mirrored-comparison.
--   On sqlite 3.54.1 and duckdb v2.0.0, the query gives the base side's answer.
-- test format: mysqltest
-- object:
--   base t2
-- base answer: 2 rows
--   * | 0 |
--   * | 1 |
-- equivalent answer: 2 rows
--   * | 1 |
--   * | 0 |
-- [base]
CREATE TABLE t2 (c_int3 INT);
-- [query]
WITH w1 AS (SELECT 1 AS v0 UNION ALL SELECT count(*) FROM t2) SELECT a3.v0 FROM w1 AS a4 JOIN w1 AS a3 ON (a3.v0 = a4.v0) ORDER BY 1 LIMIT 2;
-- [reset]
DROP TABLE t2;
-- [equivalent]
CREATE TABLE t2 (c_int3 INT);
-- [query]
WITH w1 AS (SELECT 1 AS v0 UNION ALL SELECT count(*) FROM t2) SELECT a3.v0 FROM w1 AS a3 JOIN w1 AS a4 ON (a3.v0 = a4.v0) ORDER BY 1 LIMIT 2;
