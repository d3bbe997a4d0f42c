-- eqgen finding, format 2
-- engine: sqlite
-- version: 3.54.1
-- kind: wrong-rows
-- oracle: rewrite
-- what: the query gives 1 row on the rewritten base side and 0 on the equivalent side
-- why: parentheses around a join may not change a comparison; with them, the text column loses its affinity
-- builders: none
-- rewrite: joins with their sides swapped
-- blame: none
-- wrong side: unknown
--   The base side ran 10 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with a join computed by definition, comparisons with their operands swapped and bare column names and aliases, among others.
--   The equivalent side ran 10 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with joins with their sides swapped.
-- test format: tcl
-- base answer: 1 row
--   * | '-5' |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t (c_txt2 TEXT);
INSERT INTO t VALUES ('-5');
-- [query]
SELECT a1.c_txt2 FROM t AS a2 JOIN (t AS a1 JOIN t AS a0 ON 1) ON (1 < (SELECT y FROM (SELECT a1.c_txt2 AS y)));
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t (c_txt2 TEXT);
INSERT INTO t VALUES ('-5');
-- [query]
SELECT a1.c_txt2 FROM t AS a0 JOIN t AS a1 ON 1 JOIN t AS a2 ON (1 < (SELECT y FROM (SELECT a1.c_txt2 AS y)));
