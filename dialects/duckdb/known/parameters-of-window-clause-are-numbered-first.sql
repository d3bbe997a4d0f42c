-- eqgen finding, format 2
-- engine: duckdb
-- version: v2.0.0
-- kind: wrong-rows
-- oracle: execution
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: the first ? is the one in the select list, so the answer is 0
-- builders: none
-- blame: none
-- plan: +execute
--   base:
--     ╭─ Projection ──────────╮
--     │ Projections: 0        │
--     │ ~1 row                │
--     ╭─ Seq Scan ┴───────────╮
--     │ Table: memory.main.t2 │
--     │ Type: Sequential Scan │
--     │ ~1 row                │
--   equivalent:
--   * ╭─ Execute ─────────────╮
--     ╭─ Projection ──────────╮
--     │ Projections: 1        │
--     │ ~1 row                │
--     ╭─ Seq Scan ┴───────────╮
--     │ Table: memory.main.t2 │
--     │ Type: Sequential Scan │
--     │ ~1 row                │
-- wrong side: equivalent
--   the base side keeps its answer in 44 other ways
--   the equivalent side gives the base answer with: identity hidden-number
--   the equivalent side keeps its answer in 43 other ways
-- test format: sqllogictest
-- object:
--   base t2
-- base answer: 1 row
--   * | 0 |
-- equivalent answer: 1 row
--   * | 1 |
-- [base]
CREATE TABLE t2 (c_int2 INTEGER);
INSERT INTO t2 VALUES (1);
-- [query]
SELECT CAST(0 AS INTEGER) FROM t2 WINDOW win AS (PARTITION BY CAST(1 AS INTEGER) ORDER BY 1 DESC, CAST(1 AS INTEGER) GROUPS BETWEEN CURRENT ROW AND CURRENT ROW);
-- [reset]
DROP TABLE t2;
-- [equivalent]
CREATE TABLE t2 (c_int2 INTEGER);
INSERT INTO t2 VALUES (1);
-- [query]
PREPARE q AS SELECT CAST(? AS INTEGER) FROM t2 WINDOW win AS (PARTITION BY CAST(? AS INTEGER) ORDER BY 1 DESC, CAST(? AS INTEGER) GROUPS BETWEEN CURRENT ROW AND CURRENT ROW);
EXECUTE q(0, 1, 1);
