-- eqgen finding, format 1
-- engine: mysql
-- version: 9.6.0
-- kind: crash
-- what: the engine crashes on the equivalent side
-- why: a valid query ends the server with SIGSEGV when a subquery in HAVING compares a group key with an indexed column
-- error: the server died
-- builders: mysql-memory-index
-- blame: none
-- object:
--   mysql-memory-index t
--     base t__base
-- base answer: 1 row
--     | 1 |
-- equivalent answer: crash: the server died
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t (c_int INT, c_int2 INT, c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t VALUES (-2, -2, 'ab'), (-2, -2, '100');
-- [query]
SELECT 1 FROM t AS a0 JOIN t AS a1 ON 1 GROUP BY a1.c_txt HAVING (EXISTS (SELECT 1 FROM t AS a2 WHERE (a1.c_txt < a2.c_txt)));
-- [reset]
DROP TABLE t;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t__1 (c_int INT, c_int2 INT, c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin, INDEX (c_txt) USING BTREE) ENGINE = MEMORY;
INSERT INTO t__1 VALUES (-2, -2, 'ab'), (-2, -2, '100');
RENAME TABLE t__1 TO t;
-- [query]
SELECT 1 FROM t AS a0 JOIN t AS a1 ON 1 GROUP BY a1.c_txt HAVING (EXISTS (SELECT 1 FROM t AS a2 WHERE (a1.c_txt < a2.c_txt)));
