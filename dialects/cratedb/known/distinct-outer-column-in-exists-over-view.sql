-- eqgen finding, format 1
-- engine: cratedb
-- version: 6.4.3
-- kind: error
-- what: the engine raises an error on the equivalent side
-- why: the plain table answers; over a view, DISTINCT under EXISTS becomes a limited DISTINCT that cannot read the outer row
-- error: Can't handle Symbol [OuterColumn: c_int]
-- builders: view
-- blame: rewrite_group_by_keys_limit_to_limit_distinct (changes the equivalent answer)
-- object:
--   view t
--     base t__base
-- base answer: 1 row
--     | 1 |
-- equivalent answer: error: Can't handle Symbol [OuterColumn: c_int]
-- [base]
SET insert_select_fail_fast = true;
SET error_on_unknown_object_key = true;
CREATE TABLE t (c_int INTEGER) CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0);
INSERT INTO t VALUES (1);
REFRESH TABLE t;
-- [query]
SELECT 1 FROM t AS a0 WHERE (EXISTS (SELECT DISTINCT a0.c_int FROM t AS a1));
-- [reset]
DROP TABLE t;
-- [equivalent]
SET insert_select_fail_fast = true;
SET error_on_unknown_object_key = true;
CREATE TABLE t__base (c_int INTEGER) CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0);
INSERT INTO t__base VALUES (1);
REFRESH TABLE t__base;
CREATE VIEW t AS SELECT c_int FROM t__base;
-- [query]
SELECT 1 FROM t AS a0 WHERE (EXISTS (SELECT DISTINCT a0.c_int FROM t AS a1));
