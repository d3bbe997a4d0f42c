-- eqgen finding, format 1
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: the right side gives only NULL, so the intersection is empty; both sides return a row, and which one depends on the order
-- builders: rank-filter
-- blame: none
-- object:
--   rank-filter t0
--     base t0__base
-- base answer: 1 row
--   * | 'ab' |
-- equivalent answer: 1 row
--   * | 'a' |
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0 (c_int INT);
INSERT INTO t0 VALUES (103), (1);
-- [query]
SELECT CASE WHEN (1 = a0.c_int) THEN 'ab' ELSE 'a' END FROM t0 AS a0 INTERSECT SELECT max('a') FROM t0 AS a1 WHERE 0;
-- [reset]
DROP TABLE t0;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0__base (c_int INT);
INSERT INTO t0__base VALUES (103), (1);
CREATE VIEW t0 AS SELECT c_int FROM (SELECT c_int, ROW_NUMBER() OVER (ORDER BY c_int) AS n FROM t0__base) a WHERE n >= 1;
-- [query]
SELECT CASE WHEN (1 = a0.c_int) THEN 'ab' ELSE 'a' END FROM t0 AS a0 INTERSECT SELECT max('a') FROM t0 AS a1 WHERE 0;
