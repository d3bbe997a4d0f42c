-- eqgen finding, format 2
-- engine: duckdb
-- version: v2.0.0
-- kind: wrong-rows
-- oracle: execution
-- what: the query gives 0 rows on the plain tables and 1 on the equivalent side
-- why: the second and third ? are 1 and 0, so the filter keeps no row
-- builders: none
-- blame: none
-- wrong side: equivalent
--   The base side ran 51 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 51 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with comparisons with their operands swapped, bare column names and aliases and the rows of FROM stored first, among others.
--   On sqlite 3.54.1, the query gives the base side's answer.
-- test format: sqllogictest
-- object:
--   base t0
-- base answer: 0 rows
-- equivalent answer: 1 row
--   * | 1 |
-- [base]
CREATE TABLE t0 (c_int4 INTEGER);
INSERT INTO t0 VALUES (1);
-- [query]
SELECT CAST(1 AS INTEGER) FROM t0 WHERE (CAST(1 AS INTEGER) = CAST(0 AS INTEGER)) WINDOW win AS (PARTITION BY CAST(1 AS INTEGER) ORDER BY CAST(1 AS INTEGER), CAST(1 AS INTEGER) DESC, CAST(1 AS INTEGER) DESC, CAST(1 AS INTEGER) ASC NULLS LAST);
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0 (c_int4 INTEGER);
INSERT INTO t0 VALUES (1);
-- [query]
PREPARE q AS SELECT CAST(? AS INTEGER) FROM t0 WHERE (CAST(? AS INTEGER) = CAST(? AS INTEGER)) WINDOW win AS (PARTITION BY CAST(? AS INTEGER) ORDER BY CAST(? AS INTEGER), CAST(? AS INTEGER) DESC, CAST(? AS INTEGER) DESC, CAST(? AS INTEGER) ASC NULLS LAST);
EXECUTE q(1, 1, 0, 1, 1, 1, 1, 1);
