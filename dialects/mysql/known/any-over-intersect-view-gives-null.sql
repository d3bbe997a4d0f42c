-- eqgen finding, format 1
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: there is no NULL in the table, so <> ANY cannot be NULL; it is for a repeated row of the INTERSECT ALL view
-- builders: intersect-all
-- blame: hash_set_operations (changes the equivalent answer), derived_condition_pushdown (changes the equivalent answer), subquery_to_derived (changes the equivalent answer)
-- object:
--   intersect-all t1
--     base t1__base
--     base t1__base
-- base answer: 4 rows
--     | 0 |
--     | 1 |
--     | 0 |
--   * | 0 |
-- equivalent answer: 4 rows
--     | 0    |
--     | 0    |
--     | 1    |
--   * | NULL |
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t1 (c_int INT, c_int2 INT);
INSERT INTO t1 VALUES (1, 1), (1, 0), (0, 1), (1, 1);
-- [query]
SELECT (a0.c_int2 <> ANY (SELECT a1.c_int2 FROM t1 AS a1 WHERE a1.c_int2)) FROM t1 AS a0;
-- [reset]
DROP TABLE t1;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t1__base (c_int INT, c_int2 INT);
INSERT INTO t1__base VALUES (1, 1), (1, 0), (0, 1), (1, 1);
CREATE VIEW t1 AS SELECT c_int, c_int2 FROM t1__base INTERSECT ALL SELECT c_int, c_int2 FROM t1__base;
-- [query]
SELECT (a0.c_int2 <> ANY (SELECT a1.c_int2 FROM t1 AS a1 WHERE a1.c_int2)) FROM t1 AS a0;
