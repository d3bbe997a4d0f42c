-- eqgen finding, format 1
-- engine: cratedb
-- version: 6.4.3
-- kind: error
-- what: the engine raises an error on the equivalent side
-- why: the plain table answers; the query uses another column than the one that the union's arms are sorted by
-- error: Index 1 out of bounds for length 1
-- builders: sorted-split
-- blame: none
-- object:
--   sorted-split t1
--     base t1__base
-- base answer: 1 row
--     | 1 |
-- equivalent answer: internal: Index 1 out of bounds for length 1
-- [base]
SET insert_select_fail_fast = true;
SET error_on_unknown_object_key = true;
CREATE TABLE t1 (c_int INTEGER, c_int2 INTEGER, c_big2 BIGINT) CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0);
INSERT INTO t1 VALUES (1, NULL, 1);
REFRESH TABLE t1;
-- [query]
SELECT a0.c_big2 FROM t1 AS a0;
-- [reset]
DROP TABLE t1;
-- [equivalent]
SET insert_select_fail_fast = true;
SET error_on_unknown_object_key = true;
CREATE TABLE t1__base (c_int INTEGER, c_int2 INTEGER, c_big2 BIGINT) CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0);
INSERT INTO t1__base VALUES (1, NULL, 1);
REFRESH TABLE t1__base;
CREATE VIEW t1 AS SELECT c_int, c_int2, c_big2 FROM (SELECT c_int, c_int2, c_big2 FROM t1__base WHERE NULL ORDER BY c_int2 DESC) a UNION ALL SELECT c_int, c_int2, c_big2 FROM (SELECT c_int, c_int2, c_big2 FROM t1__base WHERE NOT NULL OR NULL IS NULL ORDER BY c_int2) b;
-- [query]
SELECT a0.c_big2 FROM t1 AS a0;
