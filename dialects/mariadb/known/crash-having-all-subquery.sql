-- eqgen finding, format 1
-- engine: mariadb
-- version: 10.11.19-MariaDB-0+deb12u1
-- kind: crash
-- what: the engine crashes on the plain tables
-- why: a valid query on an empty table ends the server with SIGSEGV
-- error: the server died
-- builders: none
-- blame: none
-- object:
--   base t0
-- base answer: crash: the server died
-- equivalent answer: error: not run
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_nopad_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0 (c_int INT);
-- [query]
SELECT 1 FROM t0 AS a0 JOIN t0 AS a1 ON 1 GROUP BY a1.c_int HAVING (1 > ALL (SELECT a1.c_int FROM t0 AS a2 WHERE (a1.c_int = a2.c_int)));
-- [reset]
DROP TABLE t0;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_nopad_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0 (c_int INT);
-- [query]
SELECT 1 FROM t0 AS a0 JOIN t0 AS a1 ON 1 GROUP BY a1.c_int HAVING (1 > ALL (SELECT a1.c_int FROM t0 AS a2 WHERE (a1.c_int = a2.c_int)));
