-- eqgen finding, format 1
-- engine: cratedb
-- version: 6.4.3
-- kind: error
-- what: the engine raises an error on both sides
-- why: a NullPointerException on a valid query, whose answer is no rows
-- error: Cannot invoke "String.isEmpty()" because "value" is null
-- builders: none
-- blame: merge_filter_and_collect (changes the base and the equivalent answer)
-- object:
--   base t
-- base answer: internal: Cannot invoke "String.isEmpty()" because "value" is null
-- equivalent answer: internal: Cannot invoke "String.isEmpty()" because "value" is null
-- [base]
SET insert_select_fail_fast = true;
SET error_on_unknown_object_key = true;
CREATE TABLE t (c_txt TEXT) CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0);
-- [query]
SELECT 1 FROM t WHERE starts_with(t.c_txt, NULL);
-- [reset]
DROP TABLE t;
-- [equivalent]
SET insert_select_fail_fast = true;
SET error_on_unknown_object_key = true;
CREATE TABLE t (c_txt TEXT) CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0);
-- [query]
SELECT 1 FROM t WHERE starts_with(t.c_txt, NULL);
