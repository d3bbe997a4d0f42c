-- eqgen finding, format 1
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- what: the query gives 0 rows on the plain tables and 1 on the equivalent side
-- why: the cast takes the connection's binary collation, so 'm' is not 'M'; pushed into the view, it gets the default one
-- builders: union-empty
-- blame: derived_condition_pushdown (changes the equivalent answer)
-- object:
--   union-empty t
--     base t__base
-- base answer: 0 rows
-- equivalent answer: 1 row
--   * | 1 |
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t VALUES ('m');
-- [query]
SELECT 1 FROM t WHERE (CAST(t.c_txt AS CHAR) = 'M');
-- [reset]
DROP TABLE t;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t__base (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t__base VALUES ('m');
CREATE TABLE t__1 (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
CREATE VIEW t AS SELECT c_txt FROM t__base UNION ALL SELECT c_txt FROM t__1;
-- [query]
SELECT 1 FROM t WHERE (CAST(t.c_txt AS CHAR) = 'M');
