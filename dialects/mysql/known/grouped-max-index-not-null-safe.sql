-- eqgen finding, format 1
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- what: the query gives 1 row on the plain tables and 0 on the equivalent side
-- why: the row with 0 passes the filter, so its group must appear; the index scan for MAX loses it
-- builders: compound-index
-- blame: none
-- object:
--   compound-index t1
--     base t1__base
-- base answer: 1 row
--   * | 0 |
-- equivalent answer: 0 rows
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t1 (c_int INT, c_int2 INT);
INSERT INTO t1 VALUES (1, 1), (1, 0), (1, 1);
-- [query]
SELECT max(t1.c_int2) FROM t1 WHERE (NOT (1 <=> t1.c_int2)) GROUP BY t1.c_int;
-- [reset]
DROP TABLE t1;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t1 (c_int INT, c_int2 INT);
INSERT INTO t1 VALUES (1, 1), (1, 0), (1, 1);
CREATE INDEX t1__1 ON t1 (c_int, c_int2);
-- [query]
SELECT max(t1.c_int2) FROM t1 WHERE (NOT (1 <=> t1.c_int2)) GROUP BY t1.c_int;
