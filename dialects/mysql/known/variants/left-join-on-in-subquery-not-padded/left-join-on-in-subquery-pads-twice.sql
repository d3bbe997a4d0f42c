-- eqgen finding, format 1
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- what: the query gives 9 rows on the plain tables and 3 on the equivalent side
-- why: 'a' is false as a condition, so the subquery is empty and each left row appears once; the plain table gives each three times
-- builders: rank-filter
-- blame: firstmatch (changes the equivalent answer), materialization (changes the base answer), semijoin (changes the base answer), block_nested_loop (changes the equivalent answer)
-- object:
--   rank-filter t2
--     base t2__base
-- base answer: 9 rows
--     | 1 |
--     | 1 |
--     | 1 |
--   * | 1 |
--   * | 1 |
--   * | 1 |
--   * | 1 |
--   * | 1 |
--   * | 1 |
-- equivalent answer: 3 rows
--     | 1 |
--     | 1 |
--     | 1 |
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t2 (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t2 VALUES ('a'), ('a'), ('a');
-- [query]
SELECT 1 FROM t2 AS a0 LEFT JOIN t2 AS a1 ON (a1.c_txt IN (SELECT 0 FROM t2 AS a2 WHERE a2.c_txt));
-- [reset]
DROP TABLE t2;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t2__base (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t2__base VALUES ('a'), ('a'), ('a');
CREATE VIEW t2 AS SELECT c_txt FROM (SELECT c_txt, ROW_NUMBER() OVER (ORDER BY c_txt) AS n FROM t2__base) a WHERE n >= 1;
-- [query]
SELECT 1 FROM t2 AS a0 LEFT JOIN t2 AS a1 ON (a1.c_txt IN (SELECT 0 FROM t2 AS a2 WHERE a2.c_txt));
