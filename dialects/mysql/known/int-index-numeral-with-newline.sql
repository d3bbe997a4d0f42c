-- eqgen finding, format 1
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- what: the query gives 2 rows on the plain tables and 0 on the equivalent side
-- why: a scan reads the upper bound as 5, and the index range does not, so the index changes the answer
-- builders: index
-- blame: none
-- object:
--   index t0
--     base t0__base
-- base answer: 2 rows
--   * | 1 |
--   * | 1 |
-- equivalent answer: 0 rows
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0 (c_int INT);
INSERT INTO t0 VALUES (1), (1);
-- [query]
SELECT 1 FROM t0 WHERE (t0.c_int BETWEEN 0 AND '\n5');
-- [reset]
DROP TABLE t0;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0 (c_int INT);
INSERT INTO t0 VALUES (1), (1);
CREATE INDEX t0__1 ON t0 (c_int);
-- [query]
SELECT 1 FROM t0 WHERE (t0.c_int BETWEEN 0 AND '\n5');
