-- eqgen finding, format 1
-- engine: clickhouse
-- version: 26.7.2.1
-- kind: error
-- what: the engine raises an error on both sides
-- why: LOGICAL_ERROR on a valid query, whose answer is one row holding 1
-- error: 49 Function node with name 'nothingNull' is not resolved as ordinary function
-- builders: none
-- blame: none
-- object:
--   base t1
-- base answer: internal: 49 Function node with name 'nothingNull' is not resolved as ordinary function
-- equivalent answer: internal: 49 Function node with name 'nothingNull' is not resolved as ordinary function
-- [base]
SET max_threads = 1, mutations_sync = 2, async_insert = 0, session_timezone = 'UTC', use_variant_as_common_type = 0, use_query_condition_cache = 0, input_format_null_as_default = 0, insert_null_as_default = 0, create_table_empty_primary_key_by_default = 1;
CREATE TABLE t1 (c_int Nullable(Int32));
-- [query]
SELECT (1 OR (max(NULL) LIKE 'a')) FROM t1;
-- [reset]
DROP TABLE t1;
-- [equivalent]
SET max_threads = 1, mutations_sync = 2, async_insert = 0, session_timezone = 'UTC', use_variant_as_common_type = 0, use_query_condition_cache = 0, input_format_null_as_default = 0, insert_null_as_default = 0, create_table_empty_primary_key_by_default = 1;
CREATE TABLE t1 (c_int Nullable(Int32));
-- [query]
SELECT (1 OR (max(NULL) LIKE 'a')) FROM t1;
