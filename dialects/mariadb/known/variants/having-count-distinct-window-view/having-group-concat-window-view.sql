-- eqgen finding, format 1
-- engine: mariadb
-- version: 10.11.19-MariaDB-0+deb12u1
-- kind: wrong-rows
-- what: the query gives 1 row on the plain tables and 0 on the equivalent side
-- why: the group 'a' passes HAVING; over a view, with a window function, it is lost
-- builders: view
-- blame: none
-- object:
--   view t2
--     base t2__base
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 0 rows
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_nopad_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t2 (c_txt2 VARCHAR(40) COLLATE utf8mb4_nopad_bin);
INSERT INTO t2 VALUES ('a'), ('b');
-- [query]
SELECT count(*) OVER () FROM t2 GROUP BY t2.c_txt2 HAVING (group_concat('a' ORDER BY 'a') = t2.c_txt2);
-- [reset]
DROP TABLE t2;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_nopad_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t2__base (c_txt2 VARCHAR(40) COLLATE utf8mb4_nopad_bin);
INSERT INTO t2__base VALUES ('a'), ('b');
CREATE VIEW t2 AS SELECT c_txt2 FROM t2__base;
-- [query]
SELECT count(*) OVER () FROM t2 GROUP BY t2.c_txt2 HAVING (group_concat('a' ORDER BY 'a') = t2.c_txt2);
