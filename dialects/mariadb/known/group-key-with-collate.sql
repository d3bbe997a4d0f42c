-- eqgen finding, format 2
-- engine: mariadb
-- version: 10.11.19-MariaDB-0+deb12u1
-- kind: error
-- oracle: object
-- what: the engine raises an error on the plain tables
-- why: the output is the very key of the GROUP BY, and is accepted through a view
-- error: 1055 'eqgen.t1.c_txt' isn't in GROUP BY
-- builders: view
-- blame: none
-- plan: -no-plan
-- object:
--   view t1
--     base t1__base
-- base answer: physical: 1055 'eqgen.t1.c_txt' isn't in GROUP BY
-- equivalent answer: 0 rows
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_nopad_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t1 (c_txt VARCHAR(40) COLLATE utf8mb4_nopad_bin);
-- [query]
SELECT (t1.c_txt COLLATE utf8mb4_general_ci = 'a') FROM t1 GROUP BY (t1.c_txt COLLATE utf8mb4_general_ci = 'a');
-- [reset]
DROP TABLE t1;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_nopad_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t1__base (c_txt VARCHAR(40) COLLATE utf8mb4_nopad_bin);
CREATE VIEW t1 AS SELECT c_txt FROM t1__base;
-- [query]
SELECT (t1.c_txt COLLATE utf8mb4_general_ci = 'a') FROM t1 GROUP BY (t1.c_txt COLLATE utf8mb4_general_ci = 'a');
