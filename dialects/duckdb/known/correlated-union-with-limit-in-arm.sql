-- eqgen finding, format 2
-- engine: duckdb
-- version: v2.0.0
-- kind: error
-- oracle: execution
-- what: a statement fails on the equivalent side: Invalid Input Error: Type mismatch for SET OPERATION
-- why: a valid query on empty tables raises an error about the types of its own rewrite
-- error: Invalid Input Error: Type mismatch for SET OPERATION
-- builders: union-empty
-- blame: projection_pullup (changes the base answer)
-- plan: the engine shows no plan for one side or both
--   base:
--   * ╭─ Projection ───────────────────────╮
--   * │ Projections: 1                     │
--   * │ ~1 row                             │
--   * ╭─ CTE ────────────┴─────────────────╮
--   * │ CTE Name: __duckdb_delim_29        │
--   * │ Table Index: 29                    │
--   * │ Execution Mode: PIPELINE_DEPENDENT │
--   * │ ~1 row                             │
--   * ╭─ Seq Scan ───────┴─────────────────╮  ╭─ CTE ────────────┴─────────────────╮
--   * │ Table: memory.main.t1              │  │ CTE Name: __duckdb_delim_dedup_27  │
--   * │ Type: Sequential Scan              │  │ Table Index: 27                    │
--   * │ Projections: c_int                 │  │ Execution Mode: PIPELINE_DEPENDENT │
--   * │ ~0 rows                            │  │ ~1 row                             │
--   *                                         ╭─ Projection ─────┴─────────────────╮  ╭─ Filter ────────┴────────────────╮
--   *                                         │ Projections: CAST(#0 AS INTEGER)   │  │ Expression: SUBQUERY = 1         │
--   *                                         │ ~0 rows                            │  │ ~1 row                           │
--   *                                         ╭─ Hash Group By ──┴─────────────────╮  ╭─ Hash Join ─────┴────────────────╮
--   *                                         │ Groups: #0                         │  │ Join Type: SINGLE                │
--   *                                         │ ~0 rows                            │  │ Conditions:                      │
--   *                                         ╰──────────────────┬─────────────────╯  │ c_int IS NOT DISTINCT FROM c_int │
--   *                                         ╭─ Projection ─────┴─────────────────╮  │ ~0 rows                          │
--   *                                         │ Projections: #[0.0]                │  ╰─────────────────┬────────────────╯
--   *                                         │ ~0 rows                            │                    ├───────────────────────────────╮
--   *                                         ╰──────────────────┬─────────────────╯  ╭─ CTE Scan ──────┴────────────────╮  ╭─ Projection ──────────╮
--   *                                         ╭─ Projection ─────┴─────────────────╮  │ CTE Index: 29                    │  │ Projections: #1, #0   │
--   *                                         │ Projections: CAST(#0 AS TINYINT)   │  │ ~0 rows                          │  │ ~1 row                │
--   *                                         │ ~0 rows                            │  ╰──────────────────────────────────╯  ╰───────────┬───────────╯
--   *                                         ╰──────────────────┬─────────────────╯                                        ╭─ Hash Group By ───────╮
--   *                                         ╭─ CTE Scan ───────┴─────────────────╮                                        │ Groups: #0            │
--   *                                         │ CTE Index: 29                      │                                        │ Aggregates: min(#1)   │
--   *                                         │ ~0 rows                            │                                        │ ~1 row                │
--   *                                                                                                                       ╭─ Projection ──────────╮
--   *                                                                                                                       │ Projections: c_int, 1 │
--   *                                                                                                                       │ ~1 row                │
--   *                                                                                                                       ╭─ Union ───┴───────────╮
--   *                                                                                                                       ╭─ Cross Product ───────╮              ...
--   *                                                                                                                       ╰───────────┬───────────╯              ...
--   *                                                                                                                                   ├──────────────────────╮   ...
--   *                                                                                                                       ╭─ Projection ──────────╮  ╭─ CTE Scan ...
--   *                                                                                                                       │ Projections: 1        │  │ CTE Index:...
--   equivalent: none
-- suppresses: the same error that needs these parts and few others: LIMIT, derived table, equality, set disabled_optimizers, set operation, sort, subquery; one that is cured by a switch must be cured by projection_pullup
-- wrong side: equivalent
--   the other side runs the same statements without an error
-- test format: sqllogictest
-- object:
--   union-empty t1
--     base t1__base
-- base answer: 0 rows
-- equivalent answer: error: Invalid Input Error: Type mismatch for SET OPERATION
-- [base]
CREATE TABLE t1 (c_int INTEGER);
-- [query]
SELECT 1 FROM t1 AS a1 WHERE (1 = (SELECT 1 FROM t1 AS a2 UNION ALL (SELECT 1 FROM t1 AS a3 WHERE (a1.c_int = 1) LIMIT 1) ORDER BY 1 LIMIT 1));
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1__base (c_int INTEGER);
CREATE TABLE t1__1 (c_int INTEGER);
CREATE VIEW t1 AS SELECT c_int FROM t1__base UNION ALL SELECT c_int FROM t1__1;
SET disabled_optimizers = 'projection_pullup';
-- [query]
SELECT 1 FROM t1 AS a1 WHERE (1 = (SELECT 1 FROM t1 AS a2 UNION ALL (SELECT 1 FROM t1 AS a3 WHERE (a1.c_int = 1) LIMIT 1) ORDER BY 1 LIMIT 1));
-- [experiment] eJztWG1v2kgQ/iuWvzSVSIWBJjmkSkeJm0MiuDKcqtOpQgusYS+L7exLArH83zuzazsm0NyLepxO4gPCu56ZfWbmmdmBzFVkxql0u79nbkzW1O26ynMb7jzheh3v7M+nLFbwSm1TWFbbdlPec3gejCb+jR/C+o7FC7sBi1XCF2jKLL8a45woCgIR4ZI2XEGlSgRa6/fGk7OsmTu9sVNYewsW6GJZgPzZHu8OzLEPhGtYtbzOZeeqfdG5zBvfETmvZK5ygKBjyZZxDUKcqJHmvFo/UrZcKbfrdd41c4QcSyUIOIswviLkOcNTYlBCgyJ5NG/wmZMtFRbuTDO+oALQ6Jgl8Tldp2prUAlGAF/XHftDvz9xsn7ufAqDWyeTufPraBCMnN5w6Oy9NQZyjDhF9FnlX+ei02pfvm9fvO9cXbXaP7UvvLyeR8if2mBA7vDTwhxPtWYL82CTaCRamKFIkOWaGmcztLICLwSNX7g0I5Lu+LIPq7mD4VXLEDoMnjEKBiRVOrU68pGp+YougiiyAW+462RBbbyBHPeawXEUIXxfryJsKpI/6FxBNqYp2ALhhpugBKRi4iyYxIpYTJNUsTV7gkQ6H5w3e0pvUCt+XQllIv305HaV0DTfRS0VTXcpHVKC2SgDoOimxg/P5l95WBnEc7784oe+c+bBOWcHRVo1Fh2WaJdGiPfOUABseW+d4eB2MMGHILz2Q+fjb6BW7mEtKkENvhL2mHKIDLyAKCgWw2NZQ4lWqVbWSbpJRV1ryBQVhL9sFbaPeC4EqGo7BUthzeIl7BjU05HvX/vXbm44lazrtkegWWhUDY1wRgCJS3DByYzyghIHbL6grNRRxDZI7xxgPa6o2PG/Tzi6ESViXWMZkNJ4JxJugtTvDXth5aBpcR+czMsxokQsTYWOe7c+LM2XaTFKCwThfgyCIR7BiRXsB7efe6E/RqmyUbVaplEVtv5GoGuZ1LN7TcV23xs5J5yIc/ksUPo1GN0M/WkYfKn5dl/3aseRwsPSkRp8r1mHDy/sQfU4J+s00TEmltNIHZGCD80fR7/Wj6Gf7YJLkejUWMjcO7otFdTW5CbDrRz9WJEHI2W1kJks2pbLREA33zPCoY8VLV0Rxs3x0Go3cAli68ZWxiJmrjm3FvggLtIKETU3IjZ5DNAnJuRzWqQiQuBFAa0QBJIUEgETANiqmhZyzFKjFlmYE0xoWRxT8T9lQPs4DWgO5UIE/bda0NAfDXw7zlUlfLgBhTRCEBRGPmZuTPI8YFZjZb0N/VlW8PY8AvOLO+84BfCXa/Cw8D+h9oIJO9HYE2bbz4lkdm3GlddDkR8rDUeKP1syDMSNP/LD3sTUoMFV/UTYGzRP89lpPjvNZ6f57DSfneaz03x2ms9O89l/PZ8BtXX13yLGR0KpBTP8406WUt8AkxUzwA==
