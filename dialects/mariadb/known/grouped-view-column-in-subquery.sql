-- eqgen finding, format 2
-- engine: mariadb
-- version: 10.11.19-MariaDB-0+deb12u1
-- kind: error
-- oracle: object
-- what: the engine raises an error on the equivalent side
-- why: the column is the key of the GROUP BY, so a subquery may read it, as it may on a table
-- error: 1055 'a2.c_int' isn't in GROUP BY
-- builders: view
-- blame: none
-- plan: +no-plan
-- object:
--   view t1
--     base t1__base
-- base answer: 0 rows
-- equivalent answer: physical: 1055 'a2.c_int' isn't in GROUP BY
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_nopad_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t1 (c_int INT);
-- [query]
SELECT (1 > ALL (SELECT a2.c_int FROM t1 AS a4)) FROM t1 AS a2 GROUP BY a2.c_int;
-- [reset]
DROP TABLE t1;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_nopad_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t1__base (c_int INT);
CREATE VIEW t1 AS SELECT c_int FROM t1__base;
-- [query]
SELECT (1 > ALL (SELECT a2.c_int FROM t1 AS a4)) FROM t1 AS a2 GROUP BY a2.c_int;
