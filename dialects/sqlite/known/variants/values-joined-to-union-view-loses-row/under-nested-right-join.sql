-- eqgen finding, format 2
-- engine: sqlite
-- version: 3.54.1
-- kind: wrong-rows
-- oracle: rewrite
-- what: the query gives 6 rows on the rewritten base side and 8 on the equivalent side
-- why: each row matches both rows of VALUES, so none is padded; inside the outer join two are
-- builders: none
-- rewrite: joins with their sides swapped
-- blame: none
-- wrong side: base
--   The base side ran 9 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with a join computed by definition, bare column names and aliases and a subquery evaluated alone, among others.
--   The equivalent side ran 9 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with joins with their sides swapped.
--   On duckdb v2.0.0, the query gives the equivalent side's answer.
-- test format: tcl
-- base answer: 6 rows
--     | 1    |
--     | 1    |
--     | 1    |
--     | 1    |
--   * | NULL |
--   * | NULL |
-- equivalent answer: 8 rows
--     | 1 |
--     | 1 |
--     | 1 |
--     | 1 |
--   * | 1 |
--   * | 1 |
--   * | 1 |
--   * | 1 |
-- [base]
CREATE TABLE t1 (c_int INTEGER);
INSERT INTO t1 VALUES (1), (1);
-- [query]
SELECT a2.v0 FROM t1 AS a5 JOIN ((SELECT 1 AS v0 FROM (VALUES (1), (1)) AS a4) AS a2 RIGHT JOIN t1 AS a1 ON a2.v0) ON 1;
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_int INTEGER);
INSERT INTO t1 VALUES (1), (1);
-- [query]
SELECT a2.v0 FROM t1 AS a1 LEFT JOIN (SELECT 1 AS v0 FROM (VALUES (1), (1)) AS a4) AS a2 ON a2.v0 JOIN t1 AS a5 ON 1;
