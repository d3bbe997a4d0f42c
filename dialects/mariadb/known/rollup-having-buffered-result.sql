-- eqgen finding, format 1
-- engine: mariadb
-- version: 10.11.19-MariaDB-0+deb12u1
-- kind: object
-- what: reading everything gives 1 row on the plain tables and 2 on the equivalent side
-- why: HAVING k IS NOT NULL removes ROLLUP's total row; with sql_buffer_result that row stays
-- builders: mysql-rollup
-- blame: none
-- first wrong layer: mysql-rollup t
-- object:
--   mysql-rollup t
-- base answer: 1 row
--     | 1 |
-- equivalent answer: 2 rows
--     | 1 |
--   * | 1 |
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_nopad_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
SET sql_buffer_result = 1;
CREATE TABLE t (c_int INT);
INSERT INTO t VALUES (1);
-- [query]
SELECT c_int FROM t;
-- [reset]
DROP TABLE t;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_nopad_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
SET sql_buffer_result = 1;
CREATE TABLE t__1 (k BIGINT, c_int INT);
INSERT INTO t__1 VALUES (1, 1);
CREATE VIEW t AS SELECT CAST(MAX(a.c_int) AS SIGNED) AS c_int FROM t__1 a GROUP BY k WITH ROLLUP HAVING k IS NOT NULL;
-- [query]
SELECT c_int FROM t;
