-- eqgen finding, format 1
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- what: the query gives 0 rows on the plain tables and 1 on the equivalent side
-- why: under a binary collation 'c' is not 'C'; the two uses of the view's expression are taken as equal
-- builders: same-cast
-- blame: derived_merge (changes the equivalent answer)
-- object:
--   same-cast t0
--     base t0__base
-- base answer: 0 rows
-- equivalent answer: 1 row
--   * | 1 |
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0 (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t0 VALUES ('C');
-- [query]
SELECT 1 FROM t0 WHERE (t0.c_txt = lower(t0.c_txt));
-- [reset]
DROP TABLE t0;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0__base (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t0__base VALUES ('C');
CREATE VIEW t0 AS SELECT concat(c_txt) AS c_txt FROM t0__base;
-- [query]
SELECT 1 FROM t0 WHERE (t0.c_txt = lower(t0.c_txt));
