-- eqgen finding, format 1
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: for the key 0 the subquery is empty, so IN is false; through the view it gets the other group's result
-- builders: view
-- blame: derived_merge (changes the equivalent answer)
-- object:
--   view t2
--     base t2__base
-- base answer: 2 rows
--   * | 0 |
--     | 1 |
-- equivalent answer: 2 rows
--     | 1 |
--   * | 1 |
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t2 (c_int INT);
INSERT INTO t2 VALUES (0), (1);
-- [query]
SELECT (count(*) IN (SELECT 1 FROM t2 AS a2 WHERE a0.c_int)) FROM t2 AS a0 GROUP BY a0.c_int;
-- [reset]
DROP TABLE t2;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t2__base (c_int INT);
INSERT INTO t2__base VALUES (0), (1);
CREATE VIEW t2 AS SELECT c_int FROM t2__base;
-- [query]
SELECT (count(*) IN (SELECT 1 FROM t2 AS a2 WHERE a0.c_int)) FROM t2 AS a0 GROUP BY a0.c_int;
