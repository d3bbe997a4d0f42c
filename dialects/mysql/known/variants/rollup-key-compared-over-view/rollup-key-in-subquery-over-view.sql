-- eqgen finding, format 1
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: the key is NULL in ROLLUP's total row, so the subquery is empty; over a view it sees a group's value
-- builders: view
-- blame: derived_merge (changes the equivalent answer)
-- object:
--   view t1
--     base t1__base
-- base answer: 2 rows
--     | 1    |
--   * | NULL |
-- equivalent answer: 2 rows
--     | 1 |
--   * | 1 |
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t1 (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t1 VALUES ('a');
-- [query]
SELECT (SELECT 1 FROM t1 AS a1 WHERE (a0.c_txt < 1) LIMIT 1) FROM t1 AS a0 GROUP BY a0.c_txt WITH ROLLUP;
-- [reset]
DROP TABLE t1;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t1__base (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t1__base VALUES ('a');
CREATE VIEW t1 AS SELECT c_txt FROM t1__base;
-- [query]
SELECT (SELECT 1 FROM t1 AS a1 WHERE (a0.c_txt < 1) LIMIT 1) FROM t1 AS a0 GROUP BY a0.c_txt WITH ROLLUP;
