-- eqgen finding, format 1
-- engine: mariadb
-- version: 10.11.19-MariaDB-0+deb12u1
-- kind: wrong-rows
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: the only value is NULL, so group_concat is NULL; with a primary key it is an empty string
-- builders: primary-key
-- blame: none
-- object:
--   primary-key t
--     base t__base
-- base answer: 1 row
--   * | NULL |
-- equivalent answer: 1 row
--   * | '' |
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_nopad_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t (c_txt VARCHAR(40) COLLATE utf8mb4_nopad_bin);
INSERT INTO t VALUES ('a');
-- [query]
SELECT (SELECT group_concat(nullif('a', a2.c_txt) ORDER BY nullif('a', a2.c_txt)) FROM t AS a2 WHERE (a2.c_txt = 'a')) FROM t AS a1;
-- [reset]
DROP TABLE t;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_nopad_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t (c_txt VARCHAR(40) COLLATE utf8mb4_nopad_bin PRIMARY KEY);
INSERT INTO t VALUES ('a');
-- [query]
SELECT (SELECT group_concat(nullif('a', a2.c_txt) ORDER BY nullif('a', a2.c_txt)) FROM t AS a2 WHERE (a2.c_txt = 'a')) FROM t AS a1;
