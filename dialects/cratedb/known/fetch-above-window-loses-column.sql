-- eqgen finding, format 1
-- engine: cratedb
-- version: 6.4.3
-- kind: error
-- what: the engine raises an error on the equivalent side
-- why: a valid query with no rows fails in the planner, once a LIMIT puts off fetching columns from beneath a window
-- error: Couldn't create execution plan from logical plan because of: Index
-- builders: rank-filter
-- blame: rewrite_to_query_then_fetch (changes the equivalent answer), merge_filter_and_collect (changes the equivalent answer)
-- object:
--   rank-filter t
--     base t__base
-- base answer: 0 rows
-- equivalent answer: internal: Couldn't create execution plan from logical plan because of: Index
-- [base]
SET insert_select_fail_fast = true;
SET error_on_unknown_object_key = true;
CREATE TABLE t (c_int3 INTEGER, c_int INTEGER, c_int2 INTEGER) CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0);
-- [query]
SELECT (t.c_int3 IS NULL), 1 FROM t WHERE (t.c_int2 = 1) ORDER BY 1, 2 LIMIT 1;
-- [reset]
DROP TABLE t;
-- [equivalent]
SET insert_select_fail_fast = true;
SET error_on_unknown_object_key = true;
CREATE TABLE t__base (c_int3 INTEGER, c_int INTEGER, c_int2 INTEGER) CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0);
CREATE VIEW t AS SELECT c_int3, c_int, c_int2 FROM (SELECT c_int3, c_int, c_int2, COUNT(*) OVER (PARTITION BY c_int) AS n FROM t__base) a;
-- [query]
SELECT (t.c_int3 IS NULL), 1 FROM t WHERE (t.c_int2 = 1) ORDER BY 1, 2 LIMIT 1;
