-- eqgen finding, format 2
-- engine: dolt
-- version: 2.3.1
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 126 rows on the plain tables and 133 on the equivalent side
-- why: with a prefix index, the join matches strings that differ
-- builders: mysql-prefix-index
-- blame: none
-- plan: none
-- object:
--   mysql-prefix-index t
--     base t__base
-- base answer: 126 rows, of which
--     | 1 |
--     | 1 |
--     | 1 |
--     | 1 |
--     | 1 |
--     | 1 |
--     | 1 |
--     | 1 |
--     | 1 |
--     | 1 |
--     | 1 |
--     | 1 |
-- equivalent answer: 133 rows, of which
--   * | 1 |
--   * | 1 |
--   * | 1 |
--   * | 1 |
--   * | 1 |
--   * | 1 |
--   * | 1 |
--     | 1 |
--     | 1 |
--     | 1 |
--     | 1 |
--     | 1 |
-- [base]
SET NAMES utf8mb4;
SET collation_connection = 'utf8mb4_0900_bin';
SET sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin, c_txt2 VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t VALUES (NULL, 'a'), ('a', 'a'), ('a', 'b'), ('M2', 'a'), ('a', NULL), ('a', 'M'), ('b', 'a');
-- [query]
SELECT 1 FROM t AS a0 JOIN t AS a1 ON 1 JOIN t AS a2 ON 1 WHERE (a2.c_txt2 <=> a1.c_txt);
-- [reset]
DROP TABLE t;
-- [equivalent]
SET NAMES utf8mb4;
SET collation_connection = 'utf8mb4_0900_bin';
SET sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin, c_txt2 VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t VALUES (NULL, 'a'), ('a', 'a'), ('a', 'b'), ('M2', 'a'), ('a', NULL), ('a', 'M'), ('b', 'a');
CREATE INDEX t__1 ON t (c_txt2(1));
-- [query]
SELECT 1 FROM t AS a0 JOIN t AS a1 ON 1 JOIN t AS a2 ON 1 WHERE (a2.c_txt2 <=> a1.c_txt);
