-- eqgen finding, format 1
-- engine: mysql
-- version: 9.6.0
-- kind: error
-- what: the engine raises an error on the equivalent side
-- why: a valid query that only reads fails on a key of the server's own temporary table
-- error: 1022 Can't write; duplicate key in table '#sql3812_828_2'
-- builders: none
-- blame: subquery_to_derived (changes the base answer)
-- object:
--   base t0
-- base answer: 1 row
--     | 2 | 0 |
-- equivalent answer: error: 1022 Can't write; duplicate key in table '#sql3812_828_2'
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0 (c_int INT);
INSERT INTO t0 VALUES (1), (1);
-- [query]
SELECT count(*), (NOT EXISTS (SELECT 1 FROM t0 AS a1)) FROM t0 AS a0 GROUP BY a0.c_int;
-- [reset]
DROP TABLE t0;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0 (c_int INT);
INSERT INTO t0 VALUES (1), (1);
SET optimizer_switch = 'subquery_to_derived=on';
-- [query]
SELECT count(*), (NOT EXISTS (SELECT 1 FROM t0 AS a1)) FROM t0 AS a0 GROUP BY a0.c_int;
