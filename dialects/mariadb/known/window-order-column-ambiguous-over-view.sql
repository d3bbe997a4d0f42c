-- eqgen finding, format 1
-- engine: mariadb
-- version: 10.11.19-MariaDB-0+deb12u1
-- kind: error
-- what: the engine raises an error on the equivalent side
-- why: there is one column of that name; the plain table answers, and a view is refused
-- error: 1052 Column 'c_int' in ORDER BY is ambiguous
-- builders: view
-- blame: none
-- object:
--   view t2
--     base t2__base
-- base answer: 0 rows
-- equivalent answer: error: 1052 Column 'c_int' in ORDER BY is ambiguous
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_nopad_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t2 (c_int INT);
-- [query]
SELECT max(c_int) OVER (PARTITION BY t2.c_int ORDER BY c_int) FROM t2;
-- [reset]
DROP TABLE t2;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_nopad_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t2__base (c_int INT);
CREATE VIEW t2 AS SELECT c_int FROM t2__base;
-- [query]
SELECT max(c_int) OVER (PARTITION BY t2.c_int ORDER BY c_int) FROM t2;
