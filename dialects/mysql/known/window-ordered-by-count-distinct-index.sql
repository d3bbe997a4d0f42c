-- eqgen finding, format 1
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: the groups count 0 and 1 values, so the running count is 1, then 2; with the index they tie
-- builders: index
-- blame: none
-- object:
--   index t1
--     base t1__base
-- base answer: 2 rows
--   * | 1 |
--     | 2 |
-- equivalent answer: 2 rows
--     | 2 |
--   * | 2 |
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t1 (c_int INT);
INSERT INTO t1 VALUES (NULL), (1);
-- [query]
SELECT count(*) OVER (ORDER BY count(DISTINCT t1.c_int)) FROM t1 GROUP BY t1.c_int;
-- [reset]
DROP TABLE t1;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t1 (c_int INT);
INSERT INTO t1 VALUES (NULL), (1);
CREATE INDEX t1__1 ON t1 (c_int);
-- [query]
SELECT count(*) OVER (ORDER BY count(DISTINCT t1.c_int)) FROM t1 GROUP BY t1.c_int;
