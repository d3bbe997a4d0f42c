-- eqgen finding, format 2
-- engine: duckdb
-- version: v2.0.0
-- kind: error
-- oracle: object
-- what: the engine raises an error on both sides
-- why: a valid query is an internal error
-- error: INTERNAL Error: Vector::Reference used on vector of different type (source VARCHAR referenced BIGINT)
-- builders: none
-- blame: filter_pushdown (changes the base and the equivalent answer)
-- plan: none
--   base:
--     ╭─ Projection ──────────────────────────────────────────────╮
--     │ Projections: 1                                            │
--     │ ~2 rows                                                   │
--     ╭─ Nested Loop Join ──────────┴─────────────────────────────╮
--     │ Join Type: INNER                                          │
--     │ Conditions:                                               │
--     │ c_txt >= (json_object('a', c_int, 'b', [1]) ->> '$.b[0]') │
--     │ ~2 rows                                                   │
--     ╭─ Blockwise Nl Join ─────────┴─────────────────────────────╮                 ╭─ Seq Scan ┴───────────╮
--     │ Join Type: RIGHT                                          │                 │ Table: memory.main.t0 │
--     │ Condition: NOT SUBQUERY                                   │                 │ Type: Sequential Scan │
--     │ ~2 rows                                                   │                 │ Projections: c_int    │
--     ╰─────────────────────────────┬─────────────────────────────╯                 │ ~2 rows               │
--     ╭─ Seq Scan ──────────────────┴─────────────────────────────╮  ╭─ Hash Join ───────────╮
--     │ Table: memory.main.t0                                     │  │ Join Type: MARK       │
--     │ Type: Sequential Scan                                     │  │ Conditions: 1 = #0    │
--     │ ~2 rows                                                   │  │ ~1 row                │
--                                                                    ╭─ Seq Scan ┴───────────╮  ╭─ Projection ──────────╮
--                                                                    │ Table: memory.main.t2 │  │ Projections: 1        │
--                                                                    │ Type: Sequential Scan │  │ ~1 row                │
--                                                                    │ Projections: c_txt    │  ╰───────────┬───────────╯
--                                                                    │ ~1 row                │  ╭─ Seq Scan ┴───────────╮
--                                                                    ╰───────────────────────╯  │ Table: memory.main.t2 │
--                                                                                               │ Type: Sequential Scan │
--                                                                                               │ ~1 row                │
--   equivalent:
--     ╭─ Projection ──────────────────────────────────────────────╮
--     │ Projections: 1                                            │
--     │ ~2 rows                                                   │
--     ╭─ Nested Loop Join ──────────┴─────────────────────────────╮
--     │ Join Type: INNER                                          │
--     │ Conditions:                                               │
--     │ c_txt >= (json_object('a', c_int, 'b', [1]) ->> '$.b[0]') │
--     │ ~2 rows                                                   │
--     ╭─ Blockwise Nl Join ─────────┴─────────────────────────────╮                 ╭─ Seq Scan ┴───────────╮
--     │ Join Type: RIGHT                                          │                 │ Table: memory.main.t0 │
--     │ Condition: NOT SUBQUERY                                   │                 │ Type: Sequential Scan │
--     │ ~2 rows                                                   │                 │ Projections: c_int    │
--     ╰─────────────────────────────┬─────────────────────────────╯                 │ ~2 rows               │
--     ╭─ Seq Scan ──────────────────┴─────────────────────────────╮  ╭─ Hash Join ───────────╮
--     │ Table: memory.main.t0                                     │  │ Join Type: MARK       │
--     │ Type: Sequential Scan                                     │  │ Conditions: 1 = #0    │
--     │ ~2 rows                                                   │  │ ~1 row                │
--                                                                    ╭─ Seq Scan ┴───────────╮  ╭─ Projection ──────────╮
--                                                                    │ Table: memory.main.t2 │  │ Projections: 1        │
--                                                                    │ Type: Sequential Scan │  │ ~1 row                │
--                                                                    │ Projections: c_txt    │  ╰───────────┬───────────╯
--                                                                    │ ~1 row                │  ╭─ Seq Scan ┴───────────╮
--                                                                    ╰───────────────────────╯  │ Table: memory.main.t2 │
--                                                                                               │ Type: Sequential Scan │
--                                                                                               │ ~1 row                │
-- wrong side: both
--   both sides fail
-- test format: sqllogictest
-- object:
--   base t0
--   base t2
-- base answer: internal: INTERNAL Error: Vector::Reference used on vector of different type (source VARCHAR referenced BIGINT)
-- equivalent answer: internal: INTERNAL Error: Vector::Reference used on vector of different type (source VARCHAR referenced BIGINT)
-- report:
-- 
--   Stack Trace:
-- 
--   libduckdb_java14065732525718424404.so(+0x1424922) [0x7f7275a24922]
--   libduckdb_java14065732525718424404.so(+0x14344f1) [0x7f7275a344f1]
--   libduckdb_java14065732525718424404.so(+0x178a172) [0x7f7275d8a172]
--   libduckdb_java14065732525718424404.so(+0x31b2c7) [0x7f727491b2c7]
--   libduckdb_java14065732525718424404.so(+0x174cbd8) [0x7f7275d4cbd8]
--   libduckdb_java14065732525718424404.so(+0x1b19690) [0x7f7276119690]
--   libduckdb_java14065732525718424404.so(+0x18626ed) [0x7f7275e626ed]
--   libduckdb_java14065732525718424404.so(+0x26967d9) [0x7f7276c967d9]
--   libduckdb_java14065732525718424404.so(+0x2696a59) [0x7f7276c96a59]
--   libduckdb_java14065732525718424404.so(+0x26a10fd) [0x7f7276ca10fd]
--   libduckdb_java14065732525718424404.so(+0x26a14d3) [0x7f7276ca14d3]
--   libduckdb_java14065732525718424404.so(+0x268e5de) [0x7f7276c8e5de]
--   libduckdb_java14065732525718424404.so(+0x26a7c9a) [0x7f7276ca7c9a]
--   libduckdb_java14065732525718424404.so(+0x23d1e44) [0x7f72769d1e44]
--   libduckdb_java14065732525718424404.so(+0x23d34cb) [0x7f72769d34cb]
--   libduckdb_java14065732525718424404.so(+0x23d3615) [0x7f72769d3615]
--   libduckdb_java14065732525718424404.so(+0x5d4618) [0x7f7274bd4618]
--   libduckdb_java14065732525718424404.so(Java_org_duckdb_DuckDBNative_duckdb_1jdbc_1execute_1pending+0x11) [0x7f7274bdbe61]
--   [0x7f72fd7588f2]
-- 
--   This error signals an assertion failure within DuckDB. This usually occurs due to unexpected conditions or errors in the program's logic.
--   For more information, see https://duckdb.org/docs/current/dev/internal_errors
-- [base]
CREATE TABLE t0 (c_int INTEGER);
INSERT INTO t0 VALUES (1), (0);
CREATE TABLE t2 (c_txt VARCHAR);
INSERT INTO t2 VALUES ('a');
-- [query]
SELECT 1 FROM t2 AS a0 LEFT JOIN t0 AS a1 ON (1 <> ALL (SELECT 1 FROM t2 AS a2)) JOIN t0 AS a3 ON TRUE WHERE (a0.c_txt >= (json_object('a', a3.c_int, 'b', [1]) ->> '$.b[0]'));
-- [reset]
DROP TABLE t2;
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0 (c_int INTEGER);
INSERT INTO t0 VALUES (1), (0);
CREATE TABLE t2 (c_txt VARCHAR);
INSERT INTO t2 VALUES ('a');
-- [query]
SELECT 1 FROM t2 AS a0 LEFT JOIN t0 AS a1 ON (1 <> ALL (SELECT 1 FROM t2 AS a2)) JOIN t0 AS a3 ON TRUE WHERE (a0.c_txt >= (json_object('a', a3.c_int, 'b', [1]) ->> '$.b[0]'));
