-- eqgen finding, format 1
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- what: the query gives 0 rows on the plain tables and 1 on the equivalent side
-- why: the table holds 1 and NULL, so 0 is not in it; the cause is that of intersect-null-matches-constant
-- builders: rank-filter
-- blame: none
-- object:
--   rank-filter t0
--     base t0__base
-- base answer: 0 rows
-- equivalent answer: 1 row
--   * | 0 |
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0 (c_int3 INT);
INSERT INTO t0 VALUES (1), (NULL);
-- [query]
SELECT 0 FROM t0 AS a2 INTERSECT SELECT a4.c_int3 FROM t0 AS a4;
-- [reset]
DROP TABLE t0;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0__base (c_int3 INT);
INSERT INTO t0__base VALUES (1), (NULL);
CREATE VIEW t0 AS SELECT c_int3 FROM (SELECT c_int3, ROW_NUMBER() OVER (ORDER BY c_int3) AS n FROM t0__base) a WHERE n >= 1;
-- [query]
SELECT 0 FROM t0 AS a2 INTERSECT SELECT a4.c_int3 FROM t0 AS a4;
