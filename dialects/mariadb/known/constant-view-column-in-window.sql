-- eqgen finding, format 1
-- engine: mariadb
-- version: 10.11.19-MariaDB-0+deb12u1
-- kind: wrong-rows
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: LEFT JOIN ON 0 matches nothing, so the column is NULL; the window function sees the view's constant
-- builders: constant-column
-- blame: none
-- object:
--   constant-column t0
--     base t0__base
-- base answer: 1 row
--   * | NULL |
-- equivalent answer: 1 row
--   * | 1 |
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_nopad_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0 (c_int INT);
INSERT INTO t0 VALUES (1);
-- [query]
SELECT last_value(a0.c_int) OVER (ORDER BY a0.c_int) FROM t0 AS a1 LEFT JOIN t0 AS a0 ON 0;
-- [reset]
DROP TABLE t0;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_nopad_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0__base (c_int INT);
INSERT INTO t0__base VALUES (1);
CREATE VIEW t0 AS SELECT CAST(1 AS SIGNED) AS c_int FROM t0__base;
-- [query]
SELECT last_value(a0.c_int) OVER (ORDER BY a0.c_int) FROM t0 AS a1 LEFT JOIN t0 AS a0 ON 0;
