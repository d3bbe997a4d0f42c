-- eqgen finding, format 1
-- engine: cratedb
-- version: 6.4.3
-- kind: error
-- what: the engine raises an error on the equivalent side
-- why: the plain table answers; over a view, DISTINCT under EXISTS becomes a limited DISTINCT that cannot read the outer row
-- error: Couldn't create executionContexts from
-- builders: join-back
-- blame: rewrite_group_by_keys_limit_to_limit_distinct (changes the equivalent answer)
-- object:
--   join-back t
--     base t__1
-- base answer: 1 row
--     | TRUE |
-- equivalent answer: error: Couldn't create executionContexts from
-- [base]
SET insert_select_fail_fast = true;
SET error_on_unknown_object_key = true;
CREATE TABLE t (c_int INTEGER) CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0);
INSERT INTO t VALUES (1);
REFRESH TABLE t;
-- [query]
SELECT EXISTS (SELECT DISTINCT a1.c_int, (a0.c_int > 0) FROM t AS a1) FROM t AS a0;
-- [reset]
DROP TABLE t;
-- [equivalent]
SET insert_select_fail_fast = true;
SET error_on_unknown_object_key = true;
CREATE TABLE t__1 (k BIGINT, c_int INTEGER) CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0);
INSERT INTO t__1 VALUES (1, 1);
REFRESH TABLE t__1;
CREATE VIEW t AS SELECT b.c_int FROM t__1 a INNER JOIN t__1 b ON a.k = b.k;
-- [query]
SELECT EXISTS (SELECT DISTINCT a1.c_int, (a0.c_int > 0) FROM t AS a1) FROM t AS a0;
