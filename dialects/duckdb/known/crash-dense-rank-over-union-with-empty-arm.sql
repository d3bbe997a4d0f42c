-- eqgen finding, format 1
-- engine: duckdb
-- version: v2.0.0
-- kind: crash
-- what: the engine crashes on the equivalent side
-- why: a valid query ends the process with SIGSEGV; the cause may be that of crash-dense-rank-over-left-join
-- error: the process died: SIGSEGV in duckdb::WindowDenseRankExecutor::GetData(duckdb::ExecutionContext&, duckdb::DataChunk&, duckdb::DataChunk&, duckdb::Vector&, unsigned long, duckdb::OperatorSinkInput&)
-- builders: union-empty
-- blame: join_elimination (changes the equivalent answer), row_group_pruner (changes the equivalent answer), late_materialization (changes the equivalent answer), window_rewriter (changes the equivalent answer), outer_join_simplification (changes the equivalent answer), aggregate_function_rewriter (changes the equivalent answer), partial_aggregate_pushdown (changes the equivalent answer), distinct_aggregate_rewrite (changes the equivalent answer), aggregate_reuse (changes the equivalent answer), grouping_sets (changes the equivalent answer), redundant_order_keys (changes the equivalent answer), partitioned_execution (changes the equivalent answer), type_pushdown (changes the equivalent answer), scalar_fn_pushdown (changes the equivalent answer), projection_pullup (changes the equivalent answer), projection_placement (changes the equivalent answer), in_clause (changes the equivalent answer), regex_range (changes the equivalent answer), duplicate_groups (changes the equivalent answer), common_aggregate (changes the equivalent answer), common_subexpressions (changes the equivalent answer), cte_filter_pusher (changes the equivalent answer), cte_inlining (changes the equivalent answer), limit_pushdown (changes the equivalent answer), top_n (changes the equivalent answer), unnest_rewriter (changes the equivalent answer), compressed_materialization (changes the equivalent answer), join_filter_pushdown (changes the equivalent answer), deliminator (changes the equivalent answer), empty_result_pullup (changes the equivalent answer), filter_pullup (changes the equivalent answer), statistics_propagation (changes the equivalent answer), reorder_filter (changes the equivalent answer), build_side_probe_side (changes the equivalent answer), column_lifetime (changes the equivalent answer), unused_columns (changes the equivalent answer), join_order (changes the equivalent answer), filter_pushdown (changes the equivalent answer)
-- object:
--   union-empty t2
--     base t2__base
-- base answer: 5 rows
--     | TRUE |
--     | TRUE |
--     | TRUE |
--     | TRUE |
--     | TRUE |
-- equivalent answer: crash: the process died: SIGSEGV in duckdb::WindowDenseRankExecutor::GetData(duckdb::ExecutionContext&, duckdb::DataChunk&, duckdb::DataChunk&, duckdb::Vector&, unsigned long, duckdb::OperatorSinkInput&)
-- [base]
CREATE TABLE t2 (c_time2 TIME);
INSERT INTO t2 VALUES (NULL), (NULL), (NULL), (NULL), (NULL);
-- [query]
SELECT (dense_rank() OVER () = 1) FROM t2 AS a0;
-- [reset]
DROP TABLE t2;
-- [equivalent]
CREATE TABLE t2__base (c_time2 TIME);
INSERT INTO t2__base VALUES (NULL), (NULL), (NULL), (NULL), (NULL);
CREATE TABLE t2__1 (c_time2 TIME);
CREATE VIEW t2 AS SELECT c_time2 FROM t2__1 UNION ALL SELECT c_time2 FROM t2__base;
-- [query]
SELECT (dense_rank() OVER () = 1) FROM t2 AS a0;
