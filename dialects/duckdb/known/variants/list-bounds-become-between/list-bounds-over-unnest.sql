-- eqgen finding, format 2
-- engine: duckdb
-- version: v2.0.0
-- kind: error
-- oracle: object
-- what: the engine raises an error on the equivalent side
-- why: two comparisons of a list are joined into a BETWEEN, which takes no list
-- error: Invalid type Error: Invalid Type [INTEGER[]]: Invalid type for BETWEEN
-- builders: duckdb-group-unnest
-- blame: filter_pushdown (changes the equivalent answer)
-- plan: -between -filters -rows
--   base:
--   * ╭─ Empty Result ─╮
--   equivalent:
--   * ╭─ Projection ────────────────────────────────────────╮
--   * │ Projections: 1                                      │
--   * │ ~0 rows                                             │
--   * ╭─ Projection ─────────────┴──────────────────────────╮
--   * │ Projections: 42                                     │
--   * │ ~0 rows                                             │
--   * ╭─ Projection ─────────────┴──────────────────────────╮
--   * │ Projections: 42                                     │
--   * │ ~0 rows                                             │
--   * ╭─ Filter ─────────────────┴──────────────────────────╮
--   * │ Expression: c_int2 > 1                              │
--   * │ ~0 rows                                             │
--   * ╭─ Unnest ─────────────────┴──────────────────────────╮
--   * ╭─ Projection ─────────────┴──────────────────────────╮
--   * │ Projections: zs                                     │
--   * │ ~1 row                                              │
--   * ╭─ Projection ─────────────┴──────────────────────────╮
--   * │ Projections: CAST(#0 AS INTEGER), #1                │
--   * │ ~1 row                                              │
--   * ╭─ Perfect Hash Group By ──┴──────────────────────────╮
--   * │ Groups: #0                                          │
--   * │ Aggregates: list(#1)                                │
--   * │ ~1 row                                              │
--   * ╭─ Projection ─────────────┴──────────────────────────╮
--   * │ Projections: c_int, c_int2                          │
--   * │ ~1 row                                              │
--   * ╭─ Projection ─────────────┴──────────────────────────╮
--   * │ Projections: CAST(#0 AS TINYINT), #1                │
--   * │ ~1 row                                              │
--   * ╭─ Seq Scan ───────────────┴──────────────────────────╮
--   * │ Table: memory.main.t__base                          │
--   * │ Type: Sequential Scan                               │
--   * │ Projections: c_int, c_int2                          │
--   * │ Filters:                                            │
--   * │ list_value(c_int, 1) BETWEEN [] AND [NULL::INTEGER] │
--   * │ ~1 row                                              │
-- wrong side: equivalent
--   the other side runs the same statements
-- test format: sqllogictest
-- object:
--   duckdb-group-unnest t
--     base t__base
-- base answer: 0 rows
-- equivalent answer: error: Invalid type Error: Invalid Type [INTEGER[]]: Invalid type for BETWEEN
-- [base]
CREATE TABLE t (c_int INTEGER, c_int2 INTEGER);
INSERT INTO t VALUES (1, 1);
-- [query]
SELECT 1 FROM t WHERE ((1 < t.c_int2) AND (([TRY_CAST(t.c_int AS INTEGER), TRY_CAST(1 AS INTEGER)] < CAST([NULL] AS INTEGER[])) AND (CAST([] AS INTEGER[]) < [TRY_CAST(t.c_int AS INTEGER), TRY_CAST(1 AS INTEGER)])));
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t__base (c_int INTEGER, c_int2 INTEGER);
INSERT INTO t__base VALUES (1, 1);
CREATE VIEW t AS SELECT c_int, c_int2 FROM (SELECT c_int, unnest(zs) AS c_int2 FROM (SELECT c_int, list(c_int2) AS zs FROM t__base GROUP BY c_int) a) b;
-- [query]
SELECT 1 FROM t WHERE ((1 < t.c_int2) AND (([TRY_CAST(t.c_int AS INTEGER), TRY_CAST(1 AS INTEGER)] < CAST([NULL] AS INTEGER[])) AND (CAST([] AS INTEGER[]) < [TRY_CAST(t.c_int AS INTEGER), TRY_CAST(1 AS INTEGER)])));
