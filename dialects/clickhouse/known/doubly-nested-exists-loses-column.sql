-- eqgen finding, format 1
-- engine: clickhouse
-- version: 26.7.2.1
-- kind: error
-- what: the engine raises an error on both sides
-- why: a valid query with no rows fails in the planner, which loses the column that the inner subquery reads
-- error: 10 Not found column
-- builders: none
-- blame: none
-- object:
--   base t1
-- base answer: internal: 10 Not found column
-- equivalent answer: internal: 10 Not found column
-- [base]
SET max_threads = 1, mutations_sync = 2, async_insert = 0, session_timezone = 'UTC', use_variant_as_common_type = 0, input_format_null_as_default = 0, insert_null_as_default = 0, create_table_empty_primary_key_by_default = 1, use_query_condition_cache = 0, collect_hash_table_stats_during_joins = 0, compile_expressions = 0, compile_aggregate_expressions = 0;
CREATE TABLE t1 (c_int Nullable(Int32));
-- [query]
SELECT (EXISTS (SELECT 1 FROM t1 AS a3 WHERE (NOT EXISTS (SELECT 1 FROM t1 AS a4 WHERE a1.c_int)))) FROM t1 AS a1;
-- [reset]
DROP TABLE t1;
-- [equivalent]
SET max_threads = 1, mutations_sync = 2, async_insert = 0, session_timezone = 'UTC', use_variant_as_common_type = 0, input_format_null_as_default = 0, insert_null_as_default = 0, create_table_empty_primary_key_by_default = 1, use_query_condition_cache = 0, collect_hash_table_stats_during_joins = 0, compile_expressions = 0, compile_aggregate_expressions = 0;
CREATE TABLE t1 (c_int Nullable(Int32));
-- [query]
SELECT (EXISTS (SELECT 1 FROM t1 AS a3 WHERE (NOT EXISTS (SELECT 1 FROM t1 AS a4 WHERE a1.c_int)))) FROM t1 AS a1;
