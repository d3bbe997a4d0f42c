-- eqgen finding, format 1
-- engine: cratedb
-- version: 6.4.3
-- kind: error
-- what: the engine raises an error on both sides
-- why: a valid query, whose answer is one row holding 1, fails in the planner: an aggregate that stands only in PARTITION BY is not worked out
-- error: Couldn't create execution plan from logical plan because of: Couldn't find
-- builders: none
-- blame: none
-- object:
--   base t1
-- base answer: internal: Couldn't create execution plan from logical plan because of: Couldn't find
-- equivalent answer: internal: Couldn't create execution plan from logical plan because of: Couldn't find
-- [base]
SET insert_select_fail_fast = true;
SET error_on_unknown_object_key = true;
CREATE TABLE t1 (c_int2 INTEGER) CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0);
-- [query]
SELECT count(*) OVER (PARTITION BY count(a0.c_int2)) FROM t1 AS a0;
-- [reset]
DROP TABLE t1;
-- [equivalent]
SET insert_select_fail_fast = true;
SET error_on_unknown_object_key = true;
CREATE TABLE t1 (c_int2 INTEGER) CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0);
-- [query]
SELECT count(*) OVER (PARTITION BY count(a0.c_int2)) FROM t1 AS a0;
