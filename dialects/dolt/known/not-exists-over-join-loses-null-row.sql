-- eqgen finding, format 2
-- engine: dolt
-- version: 2.3.1
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 1 row on the plain tables and 0 on the equivalent side
-- why: NULL equals nothing, so NOT EXISTS is true for that row
-- builders: null-by-missing-row
-- blame: none
-- plan: none
-- object:
--   null-by-missing-row t0
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 0 rows
-- [base]
SET NAMES utf8mb4;
SET collation_connection = 'utf8mb4_0900_bin';
SET sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0 (c_int INT);
INSERT INTO t0 VALUES (1), (NULL);
-- [query]
SELECT 1 FROM t0 AS a0 WHERE (NOT EXISTS (SELECT 1 FROM t0 AS a1 JOIN t0 AS a2 ON 1 WHERE (a0.c_int = a1.c_int)));
-- [reset]
DROP TABLE t0;
-- [equivalent]
SET NAMES utf8mb4;
SET collation_connection = 'utf8mb4_0900_bin';
SET sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0__1 (k BIGINT, c_int INT);
INSERT INTO t0__1 VALUES (1, 1), (2, NULL);
CREATE VIEW t0 AS SELECT CAST(b.c_int AS SIGNED) AS c_int FROM t0__1 a LEFT JOIN (SELECT k, c_int FROM t0__1 WHERE c_int IS NOT NULL) b ON a.k = b.k;
-- [query]
SELECT 1 FROM t0 AS a0 WHERE (NOT EXISTS (SELECT 1 FROM t0 AS a1 JOIN t0 AS a2 ON 1 WHERE (a0.c_int = a1.c_int)));
