-- eqgen finding, format 1
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: there is no NULL in either table, so = ANY cannot be NULL; it is once the subquery on the BIT column is stored
-- builders: union-empty
-- blame: materialization (changes the equivalent answer), derived_condition_pushdown (changes the equivalent answer)
-- object:
--   base t0
--   union-empty t1
--     base t1__base
-- base answer: 4 rows
--   * | 0 |
--     | 1 |
--     | 1 |
--     | 1 |
-- equivalent answer: 4 rows
--   * | NULL |
--     | 1    |
--     | 1    |
--     | 1    |
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0 (c_bit3 BIT(8));
INSERT INTO t0 VALUES (0), (1);
CREATE TABLE t1 (c_int3 INT, c_int INT);
INSERT INTO t1 VALUES (100, 1), (1, 1), (1, 1), (1, 1);
-- [query]
SELECT a0.v2 FROM (SELECT (a1.c_int3 = ANY (SELECT a2.c_bit3 FROM t0 AS a2)) AS v2 FROM t1 AS a1 WHERE a1.c_int) AS a0;
-- [reset]
DROP TABLE t0;
DROP TABLE t1;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0 (c_bit3 BIT(8));
INSERT INTO t0 VALUES (0), (1);
CREATE TABLE t1__base (c_int3 INT, c_int INT);
INSERT INTO t1__base VALUES (100, 1), (1, 1), (1, 1), (1, 1);
CREATE TABLE t1__1 (c_int3 INT, c_int INT);
CREATE VIEW t1 AS SELECT c_int3, c_int FROM t1__base UNION ALL SELECT c_int3, c_int FROM t1__1;
-- [query]
SELECT a0.v2 FROM (SELECT (a1.c_int3 = ANY (SELECT a2.c_bit3 FROM t0 AS a2)) AS v2 FROM t1 AS a1 WHERE a1.c_int) AS a0;
