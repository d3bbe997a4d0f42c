-- eqgen finding, format 1
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- what: the query gives 0 rows on the plain tables and 1 on the equivalent side
-- why: 'aa' is not 'a'; the two uses of the view's expression are taken as equal
-- builders: same-cast
-- blame: derived_merge (changes the equivalent answer)
-- object:
--   same-cast t1
--     base t1__base
-- base answer: 0 rows
-- equivalent answer: 1 row
--   * | 1 |
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t1 (c_txt2 VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t1 VALUES ('a');
-- [query]
SELECT 1 FROM t1 WHERE (repeat(t1.c_txt2, 2 % 3) = t1.c_txt2);
-- [reset]
DROP TABLE t1;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t1__base (c_txt2 VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t1__base VALUES ('a');
CREATE VIEW t1 AS SELECT concat(c_txt2) AS c_txt2 FROM t1__base;
-- [query]
SELECT 1 FROM t1 WHERE (repeat(t1.c_txt2, 2 % 3) = t1.c_txt2);
