-- eqgen finding, format 1
-- engine: mysql
-- version: 9.6.0
-- kind: crash
-- what: the engine crashes on the plain tables
-- why: a valid query on an empty table ends the server
-- error: the server died
-- builders: none
-- blame: none
-- object:
--   base t1
-- base answer: crash: the server died
-- equivalent answer: error: not run
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t1 (c_int INT);
-- [query]
SELECT 1 FROM t1 AS a0 UNION ALL SELECT DISTINCT least(count(*), 1) FROM t1 AS a2 JOIN t1 AS a3 ON 1 GROUP BY a2.c_int WITH ROLLUP;
-- [reset]
DROP TABLE t1;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t1 (c_int INT);
-- [query]
SELECT 1 FROM t1 AS a0 UNION ALL SELECT DISTINCT least(count(*), 1) FROM t1 AS a2 JOIN t1 AS a3 ON 1 GROUP BY a2.c_int WITH ROLLUP;
