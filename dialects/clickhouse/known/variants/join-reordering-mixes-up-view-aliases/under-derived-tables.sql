-- eqgen finding, format 2
-- engine: clickhouse
-- version: 26.7.2.1
-- kind: error
-- oracle: object
-- what: the engine raises an error on the equivalent side
-- why: a valid query is a logical error once the table is a view
-- error: 49 Left and right columns have same names: [__table2.c_int], [__table2.c_int]
-- builders: left-join-empty
-- blame: use_join_disjunctions_push_down (changes the equivalent answer), query_plan_optimize_join_order_limit (changes the equivalent answer), query_plan_merge_filters (changes the equivalent answer), query_plan_filter_push_down (changes the equivalent answer), query_plan_enable_optimizations (changes the equivalent answer)
-- plan: -no-plan
--   base:
--   * Output: 1
--   * Join
--   * │  a3 × a0 × a2
--   * │  Type: cross | Strictness: all | Algorithm: HashJoin
--   * │  Output:
--   * │    Left:  c_int
--   * │    Right: Empty
--   * ├──Join
--   * │  │  a3 × a0
--   * │  │  Type: cross | Strictness: all | Algorithm: HashJoin
--   * │  │  Output:
--   * │  │    Left:  Empty
--   * │  │    Right: c_int
--   * │  ├──ReadNothing
--   * │  └──Filter
--   * │     │  Filter column: NULL AND NULL AND c_int = 1
--   * │     └──ReadNothing
--   * └──Filter
--   *    │  Filter column: NULL
--   *    └──ReadNothing
--   equivalent: none
-- wrong side: equivalent
--   no statement may end so
-- object:
--   left-join-empty t0
--     base t0__base
-- base answer: 0 rows
-- equivalent answer: internal: 49 Left and right columns have same names: [__table2.c_int], [__table2.c_int]
-- [base]
SET max_threads = 1, mutations_sync = 2, async_insert = 0, session_timezone = 'UTC', use_variant_as_common_type = 0, input_format_null_as_default = 0, insert_null_as_default = 0, create_table_empty_primary_key_by_default = 1, use_query_condition_cache = 0, collect_hash_table_stats_during_joins = 0, compile_expressions = 0, compile_aggregate_expressions = 0;
CREATE TABLE t0 (c_int Nullable(Int32));
-- [query]
SELECT 1 FROM (SELECT 1 AS v1 FROM t0 AS a0) AS a3 JOIN (SELECT a0.c_int AS v0 FROM t0 AS a0 JOIN t0 AS a2 ON TRUE WHERE NULL) AS a4 ON TRUE WHERE (a4.v0 = 1);
-- [reset]
DROP TABLE t0;
-- [equivalent]
SET max_threads = 1, mutations_sync = 2, async_insert = 0, session_timezone = 'UTC', use_variant_as_common_type = 0, input_format_null_as_default = 0, insert_null_as_default = 0, create_table_empty_primary_key_by_default = 1, use_query_condition_cache = 0, collect_hash_table_stats_during_joins = 0, compile_expressions = 0, compile_aggregate_expressions = 0;
CREATE TABLE t0__base (c_int Nullable(Int32));
CREATE TABLE t0__1 (c_int Nullable(Int32));
CREATE VIEW t0 AS SELECT a.c_int FROM t0__base a LEFT JOIN t0__1 b ON 1 = 1;
-- [query]
SELECT 1 FROM (SELECT 1 AS v1 FROM t0 AS a0) AS a3 JOIN (SELECT a0.c_int AS v0 FROM t0 AS a0 JOIN t0 AS a2 ON TRUE WHERE NULL) AS a4 ON TRUE WHERE (a4.v0 = 1);
