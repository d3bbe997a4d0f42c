-- eqgen finding, format 2
-- engine: duckdb
-- version: v2.0.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: the view has rows, so NOT EXISTS is false
-- builders: left-join-empty, union-empty
-- blame: common_subplan (changes the equivalent answer), statistics_propagation (changes the equivalent answer), unused_columns (changes the equivalent answer)
-- plan: the plans differ in the lines with a star
--   base:
--     ╭─ Projection ──────────────╮
--     │ Projections: NOT SUBQUERY │
--     │ ~2 rows                   │
--   * ╭─ Cross Product ───────────╮
--   * ╭─ Seq Scan ──┴─────────────╮  ╭─ Projection ┴────────────╮
--   * │ Table: memory.main.t1     │  │ Projections: #0 = 1      │
--   * │ Type: Sequential Scan     │  │ ~1 row                   │
--     │ ~2 rows                   │  ╰─────────────┬────────────╯
--   * ╰───────────────────────────╯  ╭─ Ungrouped Aggregate ────╮
--   *                                │ Aggregates: count_star() │
--                                    │ ~1 row                   │
--                                    ╭─ Projection ┴────────────╮
--                                    │ Projections: 42          │
--                                    │ ~1 row                   │
--   *                                ╭─ Streaming Limit ────────╮
--   *                                │ Limit: 1                 │
--                                    │ ~1 row                   │
--   *                                ╭─ Seq Scan ──┴────────────╮
--   *                                │ Table: memory.main.t1    │
--   *                                │ Type: Sequential Scan    │
--                                    │ ~2 rows                  │
--   equivalent:
--     ╭─ Projection ───────────────────────╮
--     │ Projections: NOT SUBQUERY          │
--     │ ~2 rows                            │
--   * ╭─ CTE ────────────┴─────────────────╮
--   * │ CTE Name: __common_subplan_1       │
--   * │ Table Index: 59                    │
--   * │ Execution Mode: PIPELINE_DEPENDENT │
--     │ ~2 rows                            │
--   * ╭─ Union ──────────┴─────────────────╮                                ╭─ Cross Product ─────────────╮
--   * ╭─ Seq Scan ───────┴─────────────────╮  ╭─ Seq Scan ──┴────────────╮  ╭─ Projection ─┴──────────────╮                     ╭─ Projection ─┴──────────────╮
--   * │ Table: memory.main.t1__1           │  │ Table: memory.main.t1__2 │  │ Projections: 42             │                     │ Projections: #0 = 1         │
--   * │ Type: Sequential Scan              │  │ Type: Sequential Scan    │  │ ~2 rows                     │                     │ ~1 row                      │
--   * │ Projections: c_int                 │  │ Projections: c_int       │  ╰──────────────┬──────────────╯                     ╰──────────────┬──────────────╯
--   * │ ~0 rows                            │  │ ~0 rows                  │  ╭─ Blockwise Nl Join ─────────╮                     ╭─ Ungrouped Aggregate ───────╮
--   * ╰────────────────────────────────────╯  ╰──────────────────────────╯  │ Join Type: LEFT             │                     │ Aggregates: count_star()    │
--   *                                                                       │ Condition: true             │                     │ ~1 row                      │
--                                                                           │ ~2 rows                     │                     ╰──────────────┬──────────────╯
--                                                                           ╰──────────────┬──────────────╯                     ╭─ Projection ─┴──────────────╮
--                                                                                          ├─────────────────────────╮          │ Projections: 42             │
--   *                                                                       ╭─ Seq Scan ───┴──────────────╮  ╭─ CTE Scan ────╮  │ ~1 row                      │
--   *                                                                       │ Table: memory.main.t1__base │  │ CTE Index: 59 │  ╰──────────────┬──────────────╯
--   *                                                                       │ Type: Sequential Scan       │  │ ~0 rows       │  ╭─ Projection ─┴──────────────╮
--   *                                                                       │ ~2 rows                     │  ╰───────────────╯  │ Projections: 42             │
--                                                                           ╰─────────────────────────────╯                     │ ~1 row                      │
--   *                                                                                                                           ╭─ Blockwise Nl Join ─────────╮
--   *                                                                                                                           │ Join Type: LEFT             │
--   *                                                                                                                           │ Condition: true             │
--                                                                                                                               │ ~2 rows                     │
--   *                                                                                                                           ╭─ Seq Scan ───┴──────────────╮  ╭─...
--   *                                                                                                                           │ Table: memory.main.t1__base │  │ ...
--   *                                                                                                                           │ Type: Sequential Scan       │  │ ...
--                                                                                                                               │ ~2 rows                     │  ╰─...
-- suppresses: a wrong result that needs these parts and few others: EXISTS, derived table, equality, index, join, outer join, set operation, several rows, subquery; one that is cured by a switch must be cured by common_subplan or statistics_propagation or unused_columns
-- wrong side: equivalent
--   the base side keeps its answer in 48 other ways
--   the equivalent side keeps its answer in 40 other ways
--   the equivalent side gives the base answer in 8 other ways
-- test format: sqllogictest
-- object:
--   left-join-empty t1
--     base t1__base
--     union-empty t1__3
-- base answer: 2 rows
--   * | FALSE |
--   * | FALSE |
-- equivalent answer: 2 rows
--   * | TRUE |
--   * | TRUE |
-- [base]
CREATE TABLE t1 (c_int INTEGER);
INSERT INTO t1 VALUES (1), (1);
-- [query]
SELECT (NOT EXISTS (SELECT 1 FROM t1 AS a2)) FROM t1 AS a0;
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1__base (c_int INTEGER);
INSERT INTO t1__base VALUES (1), (1);
CREATE TABLE t1__1 (c_int INTEGER);
CREATE TABLE t1__2 (c_int INTEGER);
CREATE VIEW t1__3 AS SELECT c_int FROM t1__1 UNION ALL SELECT c_int FROM t1__2;
CREATE VIEW t1 AS SELECT a.c_int FROM t1__base a LEFT JOIN t1__3 b ON 1 = 1;
-- [query]
SELECT (NOT EXISTS (SELECT 1 FROM t1 AS a2)) FROM t1 AS a0;
-- [experiment] eJztVttq20AQ/RWxTwk4RZKdxAkUmouSurgStR3aUkJY2yt7k7Vk7yW2Efr3zqwsxZckUFpooSEvmt2ZM2fO7IyTEU37gily+iMjCZ0wckq0R2pkkAozSTbOB3c80XCll1Mwq+PiUM0EfLfCXnAddMB+4MmwOABjnIohQlnz1oILqhk4xFQoViOSKZ1KRLs46/b2Mjd3zrrOCm0fENhwtCL5oUhPWjbtIxUGLN9rHDea9aPGcV57weWg8mnmQMEkio+SNQpJqkMjRGXPGR+NNTn1Gu/cHCknSksKxSKNW6Q84JglgSAElOkcb15i6IHPK3e3CCHoksmiyr7hYsgkeAoW64P7lCcHbDLVSxslOYX4U9IOrnrOp6gVOpm9zJ2+E4WO57x3sIeKYX1ZpcDRoeee1D3fOz5p+n4D9Kjn652GDusF8io7PbhLoDEAAuRiSUcTZsvPMGoMBCVLttj2qWIbFHdpuBs5X0W+xW4+gZuEp8/J0A3awUXPyS5y56oTfXYylTs3YQuUOGu3nZ3bQqpdYr7vHjaabsOvH7r1E/eweXSyLc9KjnWFULG/Jo/9qxWwAKGYNtMiSs25HozZMIrj4o3WyCQd2hkCVQmbGQ4JGZL4lTgof7o5hx1GUZCSgmaLtZbshVHPCb61ur2us7c684o2aA9HnPr7+xu2iwtGMotVpugywQao9pArzRP4LIc0NXpqdEGILaZyI8r0Z4ZJfCpxKidrG4stAEcRnFlhPW/Ov9wEne/VGtugnc3yfVxBVI6q0ddGYnvIeRS1EV/Q8q5aG65dG09BBZffrqrNNZNUbG/YgrdHIOWqyEdUEr55MgLr68egE9yFQXAZXJLcvqp0so4bQtSQ1DZ+A6jgFKukPsHl1GdiJeIzmFuPVpk45gt84DlQmo+ZZOVzGsnUTC1CRh7YsgzQS9uLDI9yrGNMH61XETUzwCZelmYqYaB2QASf8NVUacqFTQ9vfQGLG6cHXzKPud2xZE34KFn1DhS1WxznDAW64lI9tUVpKiXOKkxCvia09+eEdt+E3hYaKfARh0hyHYRB56xnRbC8qp/vnY32tobe1tD/MB1va+gfW0Mwaab6bw2FVyBw1L+HGVOl108uskvm
