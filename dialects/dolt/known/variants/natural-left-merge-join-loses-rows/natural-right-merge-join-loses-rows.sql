-- eqgen finding, format 2
-- engine: dolt
-- version: 2.3.1
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 6 rows on the plain tables and 4 on the equivalent side
-- why: a merge join on two columns drops matching rows
-- builders: compound-index
-- blame: merge_join (changes the equivalent answer)
-- plan: none
-- object:
--   compound-index t
--     base t__base
-- base answer: 6 rows
--     | 1 |
--     | 1 |
--     | 1 |
--     | 1 |
--   * | 1 |
--   * | 1 |
-- equivalent answer: 4 rows
--     | 1 |
--     | 1 |
--     | 1 |
--     | 1 |
-- [base]
SET NAMES utf8mb4;
SET collation_connection = 'utf8mb4_0900_bin';
SET sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t (c_int3 INT, c_int4 INT);
INSERT INTO t VALUES (1, 1), (0, 1), (1, NULL), (1, 1);
-- [query]
SELECT 1 FROM t AS a0 NATURAL RIGHT JOIN t AS a1;
-- [reset]
DROP TABLE t;
-- [equivalent]
SET NAMES utf8mb4;
SET collation_connection = 'utf8mb4_0900_bin';
SET sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t (c_int3 INT, c_int4 INT);
INSERT INTO t VALUES (1, 1), (0, 1), (1, NULL), (1, 1);
CREATE INDEX t__1 ON t (c_int4, c_int3);
-- [query]
SELECT 1 FROM t AS a0 NATURAL RIGHT JOIN t AS a1;
