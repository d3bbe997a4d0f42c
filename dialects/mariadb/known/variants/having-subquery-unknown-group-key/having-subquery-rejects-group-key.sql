-- eqgen finding, format 1
-- engine: mariadb
-- version: 10.11.19-MariaDB-0+deb12u1
-- kind: error
-- what: the engine raises an error on the plain tables
-- why: the column is a GROUP BY key, and is accepted through a plain view; it is refused when another key has the same name
-- error: 1463 Non-grouping field 'c_int' is used in HAVING clause
-- builders: view
-- blame: none
-- object:
--   view t
--     base t__base
-- base answer: error: 1463 Non-grouping field 'c_int' is used in HAVING clause
-- equivalent answer: 0 rows
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_nopad_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t (c_int INT);
-- [query]
SELECT a0.c_int FROM t AS a0 JOIN t AS a1 ON 1 GROUP BY a0.c_int, a1.c_int HAVING (SELECT count(*) FROM t AS a2 WHERE a0.c_int);
-- [reset]
DROP TABLE t;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_nopad_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t__base (c_int INT);
CREATE VIEW t AS SELECT c_int FROM t__base;
-- [query]
SELECT a0.c_int FROM t AS a0 JOIN t AS a1 ON 1 GROUP BY a0.c_int, a1.c_int HAVING (SELECT count(*) FROM t AS a2 WHERE a0.c_int);
