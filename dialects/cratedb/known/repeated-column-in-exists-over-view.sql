-- eqgen finding, format 1
-- engine: cratedb
-- version: 6.4.3
-- kind: error
-- what: the engine raises an error on the equivalent side
-- why: the plain table answers; over a view, a column that EXISTS selects twice is read past the end of a list
-- error: Index: 1 Size: 1
-- builders: key-semi-join
-- blame: move_limit_beneath_eval (changes the equivalent answer), move_limit_beneath_rename (changes the equivalent answer), rewrite_to_query_then_fetch (changes the equivalent answer)
-- object:
--   key-semi-join t
-- base answer: 0 rows
-- equivalent answer: internal: Index: 1 Size: 1
-- [base]
SET insert_select_fail_fast = true;
SET error_on_unknown_object_key = true;
CREATE TABLE t (c_int INTEGER) CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0);
-- [query]
SELECT 1 FROM t AS a0 WHERE (EXISTS (SELECT a3.c_int, a3.c_int FROM t AS a3));
-- [reset]
DROP TABLE t;
-- [equivalent]
SET insert_select_fail_fast = true;
SET error_on_unknown_object_key = true;
CREATE TABLE t__base (c_int INTEGER) CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0);
CREATE TABLE t__1 (k BIGINT, c_int INTEGER) CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0);
INSERT INTO t__1 SELECT ROW_NUMBER() OVER (), c_int FROM t__base;
REFRESH TABLE t__1;
CREATE VIEW t AS SELECT c_int FROM t__1 a WHERE k IN (SELECT k FROM t__1);
-- [query]
SELECT 1 FROM t AS a0 WHERE (EXISTS (SELECT a3.c_int, a3.c_int FROM t AS a3));
