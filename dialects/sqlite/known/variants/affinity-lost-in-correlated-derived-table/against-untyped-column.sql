-- eqgen finding, format 2
-- engine: sqlite
-- version: 3.54.1
-- kind: wrong-rows
-- oracle: rewrite
-- what: the query gives other values on the equivalent side than on the rewritten base side
-- why: parentheses around a join may not change a comparison; with them, the integer column loses its affinity
-- builders: none
-- rewrite: joins with their sides swapped
-- blame: none
-- wrong side: unknown
--   The base side ran 9 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with a join computed by definition, bare column names and aliases and the rows of FROM stored first, among others.
--   The equivalent side ran 9 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with joins with their sides swapped.
-- test format: tcl
-- base answer: 1 row
--   * | 0 |
-- equivalent answer: 1 row
--   * | 1 |
-- [base]
CREATE TABLE t1 (c_any, c_int INTEGER);
INSERT INTO t1 VALUES ('-5', -5);
-- [query]
SELECT ((SELECT y FROM (SELECT a0.c_int AS y)) = a1.c_any) FROM t1 AS a2 JOIN (t1 AS a1 JOIN t1 AS a0 ON 1) ON 1;
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_any, c_int INTEGER);
INSERT INTO t1 VALUES ('-5', -5);
-- [query]
SELECT ((SELECT y FROM (SELECT a0.c_int AS y)) = a1.c_any) FROM t1 AS a0 JOIN t1 AS a1 ON 1 JOIN t1 AS a2 ON 1;
