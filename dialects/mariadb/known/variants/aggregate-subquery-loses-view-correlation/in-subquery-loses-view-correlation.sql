-- eqgen finding, format 1
-- engine: mariadb
-- version: 10.11.19-MariaDB-0+deb12u1
-- kind: wrong-rows
-- what: the query gives 1 row on the plain tables and 2 on the equivalent side
-- why: for c_int2 = 1 the subquery gives only NULL, so that row must go; through the view it gets the other row's result
-- builders: view
-- blame: none
-- object:
--   view t0
--     base t0__base
-- base answer: 1 row
--     | 1 |
-- equivalent answer: 2 rows
--     | 1 |
--   * | 1 |
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_nopad_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0 (c_int2 INT, c_int3 INT);
INSERT INTO t0 VALUES (0, 1), (1, 0);
-- [query]
SELECT 1 FROM t0 AS a1 WHERE (1 IN (SELECT nullif(count(*), a1.c_int2) FROM t0 AS a3 GROUP BY a3.c_int3));
-- [reset]
DROP TABLE t0;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_nopad_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0__base (c_int2 INT, c_int3 INT);
INSERT INTO t0__base VALUES (0, 1), (1, 0);
CREATE VIEW t0 AS SELECT c_int2, c_int3 FROM t0__base;
-- [query]
SELECT 1 FROM t0 AS a1 WHERE (1 IN (SELECT nullif(count(*), a1.c_int2) FROM t0 AS a3 GROUP BY a3.c_int3));
