-- eqgen finding, format 1
-- engine: cratedb
-- version: 6.4.3
-- kind: error
-- what: the engine raises an error on both sides
-- why: the filter, typed for the union's BIGINT, is pushed into an arm that gives INTEGER; the answer is no rows
-- error: class java.lang.Integer cannot be cast to class java.lang.Long (java.lang.Integer and java.lang.Long are in module java.base of loader 'bootstrap')
-- builders: none
-- blame: move_filter_beneath_union (changes the base and the equivalent answer), merge_filter_and_collect (changes the base and the equivalent answer)
-- object:
--   base t
-- base answer: internal: class java.lang.Integer cannot be cast to class java.lang.Long (java.lang.Integer and java.lang.Long are in module java.base of loader 'bootstrap')
-- equivalent answer: internal: class java.lang.Integer cannot be cast to class java.lang.Long (java.lang.Integer and java.lang.Long are in module java.base of loader 'bootstrap')
-- [base]
SET insert_select_fail_fast = true;
SET error_on_unknown_object_key = true;
CREATE TABLE t (c_int2 INTEGER) CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0);
-- [query]
SELECT 1 FROM (SELECT -2147483648 AS v0 FROM t AS a1 UNION ALL SELECT 1 FROM t AS a2) AS a0 WHERE (CASE WHEN 1 THEN a0.v0 END = 1);
-- [reset]
DROP TABLE t;
-- [equivalent]
SET insert_select_fail_fast = true;
SET error_on_unknown_object_key = true;
CREATE TABLE t (c_int2 INTEGER) CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0);
-- [query]
SELECT 1 FROM (SELECT -2147483648 AS v0 FROM t AS a1 UNION ALL SELECT 1 FROM t AS a2) AS a0 WHERE (CASE WHEN 1 THEN a0.v0 END = 1);
