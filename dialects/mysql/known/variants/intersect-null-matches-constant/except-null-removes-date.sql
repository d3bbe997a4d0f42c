-- eqgen finding, format 1
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- what: the query gives 0 rows on the plain tables and 1 on the equivalent side
-- why: NULL is not a date, so EXCEPT must keep the row; the plain table loses it
-- builders: same-cast
-- blame: derived_merge (changes the equivalent answer)
-- object:
--   same-cast t0
--     base t0__base
-- base answer: 0 rows
-- equivalent answer: 1 row
--   * | '1970-01-01' |
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0 (c_date DATE);
INSERT INTO t0 VALUES (NULL);
-- [query]
SELECT DATE '1970-01-01' FROM t0 AS a2 EXCEPT ALL SELECT a3.c_date FROM t0 AS a3;
-- [reset]
DROP TABLE t0;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0__base (c_date DATE);
INSERT INTO t0__base VALUES (NULL);
CREATE VIEW t0 AS SELECT CAST(c_date AS DATE) AS c_date FROM t0__base;
-- [query]
SELECT DATE '1970-01-01' FROM t0 AS a2 EXCEPT ALL SELECT a3.c_date FROM t0 AS a3;
