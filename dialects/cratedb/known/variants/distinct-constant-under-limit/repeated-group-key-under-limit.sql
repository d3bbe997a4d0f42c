-- eqgen finding, format 1
-- engine: cratedb
-- version: 6.4.3
-- kind: error
-- what: the engine raises an error on the equivalent side
-- why: the plain table answers; the limit that EXISTS adds makes GROUP BY c, c a limited DISTINCT, which reads two keys from one column
-- error: Index 1 out of bounds for length 1
-- builders: distinct-rows
-- blame: rewrite_group_by_keys_limit_to_limit_distinct (changes the equivalent answer)
-- object:
--   distinct-rows t1
--     base t1__base
-- base answer: 1 row
--     | 1 |
-- equivalent answer: internal: Index 1 out of bounds for length 1
-- [base]
SET insert_select_fail_fast = true;
SET error_on_unknown_object_key = true;
CREATE TABLE t1 (c_int INTEGER) CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0);
INSERT INTO t1 VALUES (1);
REFRESH TABLE t1;
-- [query]
SELECT 1 FROM t1 AS a0 WHERE EXISTS (SELECT 1 FROM t1 AS a2);
-- [reset]
DROP TABLE t1;
-- [equivalent]
SET insert_select_fail_fast = true;
SET error_on_unknown_object_key = true;
CREATE TABLE t1__base (c_int INTEGER) CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0);
INSERT INTO t1__base VALUES (1);
REFRESH TABLE t1__base;
CREATE VIEW t1 AS SELECT c_int FROM t1__base GROUP BY c_int, c_int;
-- [query]
SELECT 1 FROM t1 AS a0 WHERE EXISTS (SELECT 1 FROM t1 AS a2);
