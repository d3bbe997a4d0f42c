-- eqgen finding, format 2
-- engine: sqlite
-- version: 3.54.1
-- kind: wrong-rows
-- oracle: rewrite
-- what: the query gives 0 rows on the rewritten base side and 1 on the equivalent side
-- why: parentheses around a join may not change a comparison; with them, the column loses its affinity in a correlated subquery in FROM
-- builders: none
-- rewrite: joins with their sides swapped
-- blame: none
-- wrong side: base
--   The base side ran 13 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with a join computed by definition, comparisons with their operands swapped and bare column names and aliases, among others.
--   The equivalent side ran 13 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with joins with their sides swapped.
--   On duckdb v2.0.0, the query gives the equivalent side's answer.
-- test format: tcl
-- base answer: 0 rows
-- equivalent answer: 1 row
--   * | 4 |
-- [base]
CREATE TABLE t (c_int INTEGER);
INSERT INTO t VALUES (4);
-- [query]
SELECT a1.c_int FROM t AS a2 JOIN (t AS a1 JOIN t AS a0 ON 1) ON 1 WHERE ((SELECT y FROM (SELECT a1.c_int AS y)) = '4');
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t (c_int INTEGER);
INSERT INTO t VALUES (4);
-- [query]
SELECT a1.c_int FROM t AS a0 JOIN t AS a1 ON 1 JOIN t AS a2 ON 1 WHERE ((SELECT y FROM (SELECT a1.c_int AS y)) = '4');
