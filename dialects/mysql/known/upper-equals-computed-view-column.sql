-- eqgen finding, format 1
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- what: the query gives 0 rows on the plain tables and 1 on the equivalent side
-- why: under a binary collation 'A' is not 'a'; the two uses of the view's expression are taken as equal
-- builders: same-cast
-- blame: derived_merge (changes the equivalent answer)
-- object:
--   same-cast t
--     base t__base
-- base answer: 0 rows
-- equivalent answer: 1 row
--   * | 1 |
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t VALUES ('a');
-- [query]
SELECT 1 FROM t WHERE (upper(t.c_txt) = t.c_txt);
-- [reset]
DROP TABLE t;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t__base (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t__base VALUES ('a');
CREATE VIEW t AS SELECT concat(c_txt) AS c_txt FROM t__base;
-- [query]
SELECT 1 FROM t WHERE (upper(t.c_txt) = t.c_txt);
