-- eqgen finding, format 2
-- engine: duckdb
-- version: v2.0.0
-- kind: wrong-rows
-- oracle: rewrite
-- what: the query gives other values on the equivalent side than on the rewritten base side
-- why: w2 does not read itself, so it is an ordinary UNION ALL of 1 and 2.25; under WITH RECURSIVE it takes its first arm's type, and 2.25 becomes 2
-- builders: none
-- rewrite: a subquery evaluated alone
-- blame: none
-- wrong side: equivalent
--   The base side ran 48 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with bare column names and aliases, the identity hidden-number and the identity hidden-test.
--   The equivalent side ran 48 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with a subquery evaluated alone.
--   On sqlite 3.54.1, the query gives the base side's answer.
-- test format: sqllogictest
-- base answer: 2 rows
--   * | 1.00 |
--   * | 2.25 |
-- equivalent answer: 2 rows
--   * | 1 |
--   * | 2 |
-- [base]
CREATE TABLE t0 (c_int INTEGER);
INSERT INTO t0 VALUES (1);
CREATE TABLE eqgen_part AS SELECT p.v0 FROM (SELECT 1 AS v0 FROM t0 AS a4 UNION ALL SELECT 2.25 FROM t0 AS a5) AS p;
-- [query]
WITH RECURSIVE w1 AS (SELECT 1 AS v0 FROM t0 AS a1 UNION ALL SELECT (w1.v0 + 1) FROM w1 WHERE (w1.v0 < 2)), w2 AS (SELECT p.v0 AS v0 FROM eqgen_part AS p) SELECT w2.v0 FROM w2;
-- [reset]
DROP TABLE eqgen_part;
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0 (c_int INTEGER);
INSERT INTO t0 VALUES (1);
-- [query]
WITH RECURSIVE w1 AS (SELECT 1 AS v0 FROM t0 AS a1 UNION ALL SELECT (w1.v0 + 1) FROM w1 WHERE (w1.v0 < 2)), w2 AS (SELECT 1 AS v0 FROM t0 AS a4 UNION ALL SELECT 2.25 FROM t0 AS a5) SELECT w2.v0 FROM w2;
