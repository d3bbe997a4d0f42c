-- eqgen finding, format 2
-- engine: dolt
-- version: 2.3.1
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 4 rows on the plain tables and 2 on the equivalent side
-- why: 'C' and 'c' are equal under this collation, so all four pairs match
-- builders: index
-- blame: merge_join (changes the equivalent answer)
-- plan: none
-- object:
--   index t1
--     base t1__base
-- base answer: 4 rows
--     | 1 |
--     | 1 |
--   * | 1 |
--   * | 1 |
-- equivalent answer: 2 rows
--     | 1 |
--     | 1 |
-- [base]
SET NAMES utf8mb4;
SET collation_connection = 'utf8mb4_0900_bin';
SET sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t1 (c_nocase VARCHAR(40) COLLATE utf8mb4_0900_ai_ci);
INSERT INTO t1 VALUES ('C'), ('c');
-- [query]
SELECT 1 FROM t1 AS a0 JOIN t1 AS a1 ON (a0.c_nocase = a1.c_nocase);
-- [reset]
DROP TABLE t1;
-- [equivalent]
SET NAMES utf8mb4;
SET collation_connection = 'utf8mb4_0900_bin';
SET sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t1 (c_nocase VARCHAR(40) COLLATE utf8mb4_0900_ai_ci);
INSERT INTO t1 VALUES ('C'), ('c');
CREATE INDEX t1__1 ON t1 (c_nocase);
-- [query]
SELECT 1 FROM t1 AS a0 JOIN t1 AS a1 ON (a0.c_nocase = a1.c_nocase);
