-- eqgen finding, format 1
-- engine: mariadb
-- version: 10.11.19-MariaDB-0+deb12u1
-- kind: wrong-rows
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: the comparison is binary, and 'x' matches no row; the subquery cache takes 'x' for 'X' and repeats that answer
-- builders: none
-- blame: subquery_cache (changes the base answer)
-- object:
--   base t0
-- base answer: 2 rows
--     | 1 |
--   * | 1 |
-- equivalent answer: 2 rows
--     | 1 |
--   * | 0 |
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_nopad_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0 (c_nocase VARCHAR(40) COLLATE utf8mb4_unicode_ci, c_txt3 VARCHAR(40) COLLATE utf8mb4_nopad_bin);
INSERT INTO t0 VALUES ('X', 'X'), ('x', 'a');
-- [query]
SELECT (1 = ANY (SELECT 1 FROM t0 AS a2 WHERE (a0.c_nocase = a2.c_txt3))) FROM t0 AS a0;
-- [reset]
DROP TABLE t0;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_nopad_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0 (c_nocase VARCHAR(40) COLLATE utf8mb4_unicode_ci, c_txt3 VARCHAR(40) COLLATE utf8mb4_nopad_bin);
INSERT INTO t0 VALUES ('X', 'X'), ('x', 'a');
SET optimizer_switch = 'subquery_cache=off';
-- [query]
SELECT (1 = ANY (SELECT 1 FROM t0 AS a2 WHERE (a0.c_nocase = a2.c_txt3))) FROM t0 AS a0;
