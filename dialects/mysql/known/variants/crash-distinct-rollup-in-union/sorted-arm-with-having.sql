-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: crash
-- oracle: object
-- what: the engine crashes on the plain tables
-- why: a valid query on an empty table ends the server
-- error: the server died
-- builders: none
-- test format: mysqltest
-- object:
--   base t
-- base answer: crash: the server died
-- equivalent answer: error: not run
-- wrong side: both
--   Both sides crash or have an internal error, which is always a bug.
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t (c_int INT, c_int2 INT, c_int3 INT);
-- [query]
SELECT 1, 1 FROM t AS a0 UNION ALL (SELECT count(*), 1 FROM t AS a2 JOIN t AS a1 ON (a1.c_int = a2.c_int) GROUP BY a2.c_int2 WITH ROLLUP HAVING ('z' <> count(*)) ORDER BY 1 LIMIT 1);
-- [reset]
DROP TABLE t;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t (c_int INT, c_int2 INT, c_int3 INT);
-- [query]
SELECT 1, 1 FROM t AS a0 UNION ALL (SELECT count(*), 1 FROM t AS a2 JOIN t AS a1 ON (a1.c_int = a2.c_int) GROUP BY a2.c_int2 WITH ROLLUP HAVING ('z' <> count(*)) ORDER BY 1 LIMIT 1);
