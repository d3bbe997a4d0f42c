-- eqgen finding, format 1
-- engine: cratedb
-- version: 6.4.3
-- kind: error
-- what: the engine raises an error on both sides
-- why: the filter, typed for the union's DOUBLE PRECISION, is pushed into an arm that gives REAL; the cause is that of filter-beneath-union-of-two-integer-types
-- error: class java.lang.Float cannot be cast to class java.lang.Double (java.lang.Float and java.lang.Double are in module java.base of loader 'bootstrap')
-- builders: none
-- blame: move_filter_beneath_union (changes the base and the equivalent answer)
-- object:
--   base t0
-- base answer: internal: class java.lang.Float cannot be cast to class java.lang.Double (java.lang.Float and java.lang.Double are in module java.base of loader 'bootstrap')
-- equivalent answer: internal: class java.lang.Float cannot be cast to class java.lang.Double (java.lang.Float and java.lang.Double are in module java.base of loader 'bootstrap')
-- [base]
SET insert_select_fail_fast = true;
SET error_on_unknown_object_key = true;
CREATE TABLE t0 (c_float REAL, c_int2 INTEGER, c_int3 INTEGER) CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0);
INSERT INTO t0 VALUES (CAST('-1.0' AS DOUBLE PRECISION), 20, 2);
REFRESH TABLE t0;
-- [query]
SELECT 1 FROM (SELECT a2.c_float AS v0 FROM t0 AS a2 UNION ALL SELECT CAST('0.6' AS DOUBLE PRECISION) FROM t0 AS a3) AS a1 WHERE (1 NOT IN (a1.v0, 1, 1));
-- [reset]
DROP TABLE t0;
-- [equivalent]
SET insert_select_fail_fast = true;
SET error_on_unknown_object_key = true;
CREATE TABLE t0 (c_float REAL, c_int2 INTEGER, c_int3 INTEGER) CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0);
INSERT INTO t0 VALUES (CAST('-1.0' AS DOUBLE PRECISION), 20, 2);
REFRESH TABLE t0;
-- [query]
SELECT 1 FROM (SELECT a2.c_float AS v0 FROM t0 AS a2 UNION ALL SELECT CAST('0.6' AS DOUBLE PRECISION) FROM t0 AS a3) AS a1 WHERE (1 NOT IN (a1.v0, 1, 1));
