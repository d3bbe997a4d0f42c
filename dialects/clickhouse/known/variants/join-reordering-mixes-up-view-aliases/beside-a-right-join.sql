-- eqgen finding, format 2
-- engine: clickhouse
-- version: 26.7.2.1
-- kind: error
-- oracle: object
-- what: the engine raises an error on the equivalent side
-- why: a valid query is a logical error once the table is a view
-- error: 49 Left and right columns have same names: [__table2.c_int], [__table2.c_int]
-- builders: flag-join
-- blame: query_plan_optimize_join_order_limit (changes the equivalent answer), query_plan_filter_push_down (changes the equivalent answer), query_plan_enable_optimizations (changes the equivalent answer)
-- plan: -no-plan
--   base:
--   * Output: 1
--   * Join
--   * │  R0 × a7[2] × a8[2]
--   * │  Type: cross | Strictness: all | Algorithm: HashJoin
--   * │  Output:
--   * │    Left:  c_int2
--   * │    Right: Empty
--   * ├──Join
--   * │  │  R0 × a7[2]
--   * │  │  Type: cross | Strictness: all | Algorithm: HashJoin
--   * │  │  Output:
--   * │  │    Left:  c_int2
--   * │  │    Right: Empty
--   * │  ├──Filter
--   * │  │  │  Filter column: c_int2 IS NULL
--   * │  │  └──Join
--   * │  │     │  a1[2] ⟖ a4[2]
--   * │  │     │  Type: right | Strictness: all | Algorithm: SpillingHashJoin(HashJoin)
--   * │  │     │  Result rows: 2
--   * │  │     │  Join conditions: c_int = c_int
--   * │  │     │  Output:
--   * │  │     │    Left:  c_int2
--   * │  │     │    Right: Empty
--   * │  │     ├──ReadFromMergeTree
--   * │  │     │     Read type: Default
--   * │  │     │     Parts: 1 | Granules: 1
--   * │  │     │     Output: c_int, c_int2
--   * │  │     │     Runtime filters: RF1(c_int, c_int from eqgen_db1273ff883809d1.t)
--   * │  │     └──BuildRuntimeFilter
--   * │  │        │  Filter id: RF1
--   * │  │        │  Source table: eqgen_db1273ff883809d1.t
--   * │  │        └──ReadFromMergeTree
--   * │  │              Read type: Default
--   * │  │              Parts: 1 | Granules: 1
--   * │  │              Output: c_int
--   * │  └──ReadFromMergeTree
--   * │        Read type: Default
--   * │        Parts: 1 | Granules: 1
--   * │        Output: c_int
--   * └──ReadFromMergeTree
--   equivalent: none
-- wrong side: equivalent
--   no statement may end so
-- object:
--   flag-join t
-- base answer: 0 rows
-- equivalent answer: internal: 49 Left and right columns have same names: [__table2.c_int], [__table2.c_int]
-- [base]
SET max_threads = 1, mutations_sync = 2, async_insert = 0, session_timezone = 'UTC', use_variant_as_common_type = 0, input_format_null_as_default = 0, insert_null_as_default = 0, create_table_empty_primary_key_by_default = 1, use_query_condition_cache = 0, collect_hash_table_stats_during_joins = 0, compile_expressions = 0, compile_aggregate_expressions = 0;
CREATE TABLE t (c_int Nullable(Int32), c_int2 Nullable(Int32));
INSERT INTO t VALUES (1, 1), (1, 1);
-- [query]
SELECT 1 FROM t AS a1 RIGHT JOIN t AS a4 ON (a4.c_int = a1.c_int) JOIN t AS a7 ON TRUE JOIN t AS a8 ON TRUE WHERE (a1.c_int2 IS NULL);
-- [reset]
DROP TABLE t;
-- [equivalent]
SET max_threads = 1, mutations_sync = 2, async_insert = 0, session_timezone = 'UTC', use_variant_as_common_type = 0, input_format_null_as_default = 0, insert_null_as_default = 0, create_table_empty_primary_key_by_default = 1, use_query_condition_cache = 0, collect_hash_table_stats_during_joins = 0, compile_expressions = 0, compile_aggregate_expressions = 0;
CREATE TABLE t__2 (k Int64, c_int Nullable(Int32), c_int2 Nullable(Int32));
INSERT INTO t__2 VALUES (1, 1, 1), (2, 1, 1);
CREATE TABLE t__1 AS SELECT k, 1 AS g FROM t__2;
CREATE VIEW t AS SELECT CAST(a.c_int AS Nullable(Int32)) AS c_int, CAST(a.c_int2 AS Nullable(Int32)) AS c_int2 FROM t__2 a INNER JOIN t__1 b ON a.k = b.k WHERE b.g = 1;
-- [query]
SELECT 1 FROM t AS a1 RIGHT JOIN t AS a4 ON (a4.c_int = a1.c_int) JOIN t AS a7 ON TRUE JOIN t AS a8 ON TRUE WHERE (a1.c_int2 IS NULL);
