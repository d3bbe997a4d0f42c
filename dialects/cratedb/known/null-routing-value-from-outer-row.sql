-- eqgen finding, format 1
-- engine: cratedb
-- version: 6.4.3
-- kind: error
-- what: the engine raises an error on the equivalent side
-- why: a NullPointerException on a valid query: an outer row's NULL is taken for a routing value
-- error: Couldn't create execution plan from logical plan because of: Cannot invoke "Object.toString()" because the return value of "io.crate.expression.symbol.Literal.value()" is null:
-- builders: cratedb-routing
-- blame: merge_filter_and_collect (changes the equivalent answer)
-- object:
--   cratedb-routing t1
--     base t1__base
-- base answer: 1 row
--     | 1 |
-- equivalent answer: internal: Couldn't create execution plan from logical plan because of: Cannot invoke "Object.toString()" because the return value of "io.crate.expression.symbol.Literal.value()" is null:
-- [base]
SET insert_select_fail_fast = true;
SET error_on_unknown_object_key = true;
CREATE TABLE t1 (c_int INTEGER, c_int2 INTEGER, c_int3 INTEGER) CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0);
INSERT INTO t1 VALUES (1, 1, NULL), (NULL, 1, 1);
REFRESH TABLE t1;
-- [query]
SELECT 1 FROM t1 AS a0 WHERE (1 IN (SELECT 1 FROM t1 AS a3 WHERE (a3.c_int2 = a0.c_int)));
-- [reset]
DROP TABLE t1;
-- [equivalent]
SET insert_select_fail_fast = true;
SET error_on_unknown_object_key = true;
CREATE TABLE t1 (c_int INTEGER, c_int2 INTEGER, c_int3 INTEGER) CLUSTERED BY (c_int2) INTO 3 SHARDS WITH (number_of_replicas = 0);
INSERT INTO t1 VALUES (1, 1, NULL), (NULL, 1, 1);
REFRESH TABLE t1;
-- [query]
SELECT 1 FROM t1 AS a0 WHERE (1 IN (SELECT 1 FROM t1 AS a3 WHERE (a3.c_int2 = a0.c_int)));
