-- eqgen finding, format 1
-- engine: mariadb
-- version: 10.11.19-MariaDB-0+deb12u1
-- kind: wrong-rows
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: the key is NULL in ROLLUP's total row; over a view the expression keeps a group's value
-- builders: view
-- blame: none
-- object:
--   view t0
--     base t0__base
-- base answer: 2 rows
--     | 0    |
--   * | NULL |
-- equivalent answer: 2 rows
--     | 0 |
--   * | 0 |
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_nopad_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0 (c_int INT);
INSERT INTO t0 VALUES (1);
-- [query]
SELECT (t0.c_int IS NULL) FROM t0 GROUP BY (t0.c_int IS NULL) WITH ROLLUP;
-- [reset]
DROP TABLE t0;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_nopad_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0__base (c_int INT);
INSERT INTO t0__base VALUES (1);
CREATE VIEW t0 AS SELECT c_int FROM t0__base;
-- [query]
SELECT (t0.c_int IS NULL) FROM t0 GROUP BY (t0.c_int IS NULL) WITH ROLLUP;
