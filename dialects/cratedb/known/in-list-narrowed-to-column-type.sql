-- eqgen finding, format 1
-- engine: cratedb
-- version: 6.4.3
-- kind: error
-- what: the engine raises an error on the plain tables
-- why: the answer is no rows, and the query has no cast that could fail; the search on the table narrows the list to the column's type
-- error: Cannot cast `[1::bigint, 1::bigint, -2147483649::bigint]` of type `bigint_array` to type `integer_array`
-- builders: limit-fence
-- blame: merge_filter_and_collect (changes the base answer)
-- object:
--   limit-fence t
--     base t__base
-- base answer: error: Cannot cast `[1::bigint, 1::bigint, -2147483649::bigint]` of type `bigint_array` to type `integer_array`
-- equivalent answer: 0 rows
-- [base]
SET insert_select_fail_fast = true;
SET error_on_unknown_object_key = true;
CREATE TABLE t (c_int INTEGER) CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0);
-- [query]
SELECT 1 FROM t WHERE (t.c_int IN (1, 1, -2147483649));
-- [reset]
DROP TABLE t;
-- [equivalent]
SET insert_select_fail_fast = true;
SET error_on_unknown_object_key = true;
CREATE TABLE t__base (c_int INTEGER) CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0);
CREATE VIEW t AS SELECT c_int FROM (SELECT c_int FROM t__base  LIMIT 100000000) a;
-- [query]
SELECT 1 FROM t WHERE (t.c_int IN (1, 1, -2147483649));
