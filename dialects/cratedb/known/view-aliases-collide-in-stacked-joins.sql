-- eqgen finding, format 1
-- engine: cratedb
-- version: 6.4.3
-- kind: error
-- what: the engine raises an error on the equivalent side
-- why: a NullPointerException on a valid query with no rows; the two views use the same aliases for different tables
-- error: Cannot invoke "Object.equals(Object)" because "column" is null
-- builders: left-join-empty, join-back
-- blame: none
-- object:
--   left-join-empty t0
--     join-back t0__2
-- base answer: 0 rows
-- equivalent answer: internal: Cannot invoke "Object.equals(Object)" because "column" is null
-- [base]
SET insert_select_fail_fast = true;
SET error_on_unknown_object_key = true;
CREATE TABLE t0 (c_int INTEGER) CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0);
-- [query]
SELECT FROM t0;
-- [reset]
DROP TABLE t0;
-- [equivalent]
SET insert_select_fail_fast = true;
SET error_on_unknown_object_key = true;
CREATE TABLE t0__base (c_int INTEGER) CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0);
CREATE TABLE t0__1 (k BIGINT, c_int INTEGER) CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0);
INSERT INTO t0__1 SELECT ROW_NUMBER() OVER (), c_int FROM t0__base;
REFRESH TABLE t0__1;
CREATE VIEW t0__2 AS SELECT b.c_int FROM t0__1 a INNER JOIN t0__1 b ON a.k = b.k;
CREATE TABLE t0__3 (c_int INTEGER) CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0);
CREATE VIEW t0 AS SELECT a.c_int FROM t0__2 a LEFT JOIN t0__3 b ON 1 = 1;
-- [query]
SELECT FROM t0;
