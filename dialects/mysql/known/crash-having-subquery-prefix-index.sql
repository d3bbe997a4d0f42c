-- eqgen finding, format 1
-- engine: mysql
-- version: 9.6.0
-- kind: crash
-- what: the engine crashes on the equivalent side
-- why: a valid query ends the server with SIGSEGV when a subquery in HAVING compares a group key with an indexed column
-- error: the server died
-- builders: mysql-prefix-index
-- blame: none
-- object:
--   mysql-prefix-index t2
--     base t2__base
-- base answer: 4 rows
--     | 1 |
--     | 1 |
--     | 1 |
--     | 1 |
-- equivalent answer: crash: the server died
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t2 (c_blob VARBINARY(20));
INSERT INTO t2 VALUES (x'3132'), (x'00'), (x'6162'), (NULL), (x''), (x'00'), (NULL);
-- [query]
SELECT 1 FROM t2 AS a0 GROUP BY a0.c_blob HAVING (1 IN (SELECT 1 FROM t2 AS a1 WHERE (a0.c_blob <= a1.c_blob)));
-- [reset]
DROP TABLE t2;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t2 (c_blob VARBINARY(20));
INSERT INTO t2 VALUES (x'3132'), (x'00'), (x'6162'), (NULL), (x''), (x'00'), (NULL);
CREATE INDEX t2__1 ON t2 (c_blob(10));
-- [query]
SELECT 1 FROM t2 AS a0 GROUP BY a0.c_blob HAVING (1 IN (SELECT 1 FROM t2 AS a1 WHERE (a0.c_blob <= a1.c_blob)));
