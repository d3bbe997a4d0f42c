-- eqgen finding, format 2
-- engine: clickhouse
-- version: 26.7.2.1
-- kind: error
-- oracle: object
-- what: the engine raises an error on both sides
-- why: a valid query on an empty table loses the subcolumn that the optimiser reads in the place of the test
-- error: 10 Not found column
-- builders: none
-- blame: optimize_functions_to_subcolumns (changes the base and the equivalent answer)
-- plan: -no-plan
--   base: none
--   equivalent: none
-- wrong side: both
--   both sides fail
-- object:
--   base t
-- base answer: internal: 10 Not found column
-- equivalent answer: internal: 10 Not found column
-- report:
--   __table1.`c_int.null` in block not(__table1.`c_int.null`) UInt8 UInt8(size = 0)
-- [base]
SET max_threads = 1, mutations_sync = 2, async_insert = 0, session_timezone = 'UTC', use_variant_as_common_type = 0, input_format_null_as_default = 0, insert_null_as_default = 0, create_table_empty_primary_key_by_default = 1, use_query_condition_cache = 0, collect_hash_table_stats_during_joins = 0, compile_expressions = 0, compile_aggregate_expressions = 0;
SET optimize_using_constraints = 1, convert_query_to_cnf = 1;
CREATE TABLE t (c_int Nullable(Int32));
-- [query]
SELECT 1 FROM t GROUP BY (t.c_int IS NOT NULL) HAVING (NOT (t.c_int IS NOT NULL));
-- [reset]
DROP TABLE t;
-- [equivalent]
SET max_threads = 1, mutations_sync = 2, async_insert = 0, session_timezone = 'UTC', use_variant_as_common_type = 0, input_format_null_as_default = 0, insert_null_as_default = 0, create_table_empty_primary_key_by_default = 1, use_query_condition_cache = 0, collect_hash_table_stats_during_joins = 0, compile_expressions = 0, compile_aggregate_expressions = 0;
SET optimize_using_constraints = 1, convert_query_to_cnf = 1;
CREATE TABLE t (c_int Nullable(Int32));
-- [query]
SELECT 1 FROM t GROUP BY (t.c_int IS NOT NULL) HAVING (NOT (t.c_int IS NOT NULL));
