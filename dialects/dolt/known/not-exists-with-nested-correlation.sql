-- eqgen finding, format 2
-- engine: dolt
-- version: 2.3.1
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 1 row on the plain tables and 0 on the equivalent side
-- why: for the row with 0 the inner subquery is empty, so NOT EXISTS is true
-- builders: mysql-group-concat
-- blame: none
-- plan: none
-- object:
--   mysql-group-concat t0
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 0 rows
-- [base]
SET NAMES utf8mb4;
SET collation_connection = 'utf8mb4_0900_bin';
SET sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0 (c_big BIGINT, c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t0 VALUES (0, 'a'), (1, 'b');
-- [query]
SELECT 1 FROM t0 AS a0 WHERE (NOT EXISTS (SELECT 1 FROM t0 AS a1 WHERE ((1 IN (SELECT 1 FROM t0 AS a2 WHERE a1.c_big)) AND (a0.c_txt = a1.c_txt))));
-- [reset]
DROP TABLE t0;
-- [equivalent]
SET NAMES utf8mb4;
SET collation_connection = 'utf8mb4_0900_bin';
SET sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0__1 (k BIGINT, c_big BIGINT, c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t0__1 VALUES (1, 0, 'a'), (2, 1, 'b');
CREATE TABLE t0__2 (k BIGINT, c_big BIGINT, c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t0__2 SELECT k, c_big, c_txt FROM t0__1 UNION ALL SELECT k, c_big, c_txt FROM t0__1;
CREATE VIEW t0 AS SELECT CAST(group_concat(DISTINCT a.c_big) AS SIGNED) AS c_big, concat(group_concat(DISTINCT a.c_txt)) AS c_txt FROM t0__2 a GROUP BY k;
-- [query]
SELECT 1 FROM t0 AS a0 WHERE (NOT EXISTS (SELECT 1 FROM t0 AS a1 WHERE ((1 IN (SELECT 1 FROM t0 AS a2 WHERE a1.c_big)) AND (a0.c_txt = a1.c_txt))));
