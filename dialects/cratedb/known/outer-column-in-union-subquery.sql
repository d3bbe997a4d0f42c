-- eqgen finding, format 1
-- engine: cratedb
-- version: 6.4.3
-- kind: error
-- what: the engine raises an error on both sides
-- why: a valid query with no rows fails in the planner: an arm of the subquery's union is not given the outer row
-- error: Couldn't create execution plan from logical plan because of: Couldn't resolve value for OuterColumn
-- builders: none
-- blame: none
-- object:
--   base t0
--   base t1
-- base answer: internal: Couldn't create execution plan from logical plan because of: Couldn't resolve value for OuterColumn
-- equivalent answer: internal: Couldn't create execution plan from logical plan because of: Couldn't resolve value for OuterColumn
-- [base]
SET insert_select_fail_fast = true;
SET error_on_unknown_object_key = true;
CREATE TABLE t0 (c_int INTEGER) CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0);
CREATE TABLE t1 (c_int2 INTEGER) CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0);
-- [query]
SELECT 1 FROM t0 AS a4 WHERE (0 IN (SELECT 1 FROM t1 AS a5 UNION ALL SELECT 1 FROM t0 AS a6 WHERE a4.c_int));
-- [reset]
DROP TABLE t0;
DROP TABLE t1;
-- [equivalent]
SET insert_select_fail_fast = true;
SET error_on_unknown_object_key = true;
CREATE TABLE t0 (c_int INTEGER) CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0);
CREATE TABLE t1 (c_int2 INTEGER) CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0);
-- [query]
SELECT 1 FROM t0 AS a4 WHERE (0 IN (SELECT 1 FROM t1 AS a5 UNION ALL SELECT 1 FROM t0 AS a6 WHERE a4.c_int));
