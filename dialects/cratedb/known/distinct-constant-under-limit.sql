-- eqgen finding, format 1
-- engine: cratedb
-- version: 6.4.3
-- kind: error
-- what: the engine raises an error on the equivalent side
-- why: the plain table answers; over a view, the limited DISTINCT has no column to read
-- error: Index 0 out of bounds for length 0
-- builders: view
-- blame: rewrite_group_by_keys_limit_to_limit_distinct (changes the equivalent answer)
-- object:
--   view t3
--     base t3__base
-- base answer: 1 row
--     | 1 |
-- equivalent answer: internal: Index 0 out of bounds for length 0
-- [base]
SET insert_select_fail_fast = true;
SET error_on_unknown_object_key = true;
CREATE TABLE t3 (c_int2 INTEGER) CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0);
INSERT INTO t3 VALUES (1);
REFRESH TABLE t3;
-- [query]
SELECT DISTINCT 1 FROM t3 LIMIT 1;
-- [reset]
DROP TABLE t3;
-- [equivalent]
SET insert_select_fail_fast = true;
SET error_on_unknown_object_key = true;
CREATE TABLE t3__base (c_int2 INTEGER) CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0);
INSERT INTO t3__base VALUES (1);
REFRESH TABLE t3__base;
CREATE VIEW t3 AS SELECT c_int2 FROM t3__base;
-- [query]
SELECT DISTINCT 1 FROM t3 LIMIT 1;
