-- eqgen finding, format 2
-- engine: duckdb
-- version: v2.0.0
-- kind: wrong-rows
-- oracle: execution
-- what: the query gives 0 rows on the plain tables and 1 on the equivalent side
-- why: a lateral subquery with WHERE NULL has no rows, yet the join returns one once filters are not pushed down
-- builders: none
-- blame: filter_pushdown (changes the base answer)
-- wrong side: unknown
--   The base side ran 46 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with filter_pushdown off.
--   The equivalent side ran 46 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with every switch off.
-- test format: sqllogictest
-- object:
--   base t2
-- base answer: 0 rows
-- equivalent answer: 1 row
--   * | 1 |
-- [base]
CREATE TABLE t2 (c_int2 INTEGER);
INSERT INTO t2 VALUES (1);
-- [query]
SELECT a0.c_int2 FROM t2 AS a0 JOIN (SELECT a0.c_int2 AS v1 FROM t2 AS a2 WHERE NULL) AS a1 ON TRUE;
-- [reset]
DROP TABLE t2;
-- [equivalent]
CREATE TABLE t2 (c_int2 INTEGER);
INSERT INTO t2 VALUES (1);
SET disabled_optimizers = 'filter_pushdown';
-- [query]
SELECT a0.c_int2 FROM t2 AS a0 JOIN (SELECT a0.c_int2 AS v1 FROM t2 AS a2 WHERE NULL) AS a1 ON TRUE;
