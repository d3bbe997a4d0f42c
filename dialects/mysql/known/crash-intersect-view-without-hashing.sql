-- eqgen finding, format 1
-- engine: mysql
-- version: 9.6.0
-- kind: crash
-- what: the engine crashes on the equivalent side
-- why: a valid query ends the server when a subquery reads an INTERSECT ALL view and hash_set_operations is off
-- error: the server died
-- builders: intersect-all
-- blame: hash_set_operations (changes the base answer)
-- object:
--   intersect-all t1
--     base t1__base
--     base t1__base
-- base answer: 1 row
--     | NULL |
-- equivalent answer: crash: the server died
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t1 (c_int INT);
INSERT INTO t1 VALUES (0);
-- [query]
SELECT (SELECT a1.c_int FROM t1 AS a1 WHERE ((a1.c_int = a0.c_int) AND a0.c_int) ORDER BY 1 DESC LIMIT 1) FROM t1 AS a0;
-- [reset]
DROP TABLE t1;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t1__base (c_int INT);
INSERT INTO t1__base VALUES (0);
CREATE VIEW t1 AS SELECT c_int FROM t1__base INTERSECT ALL SELECT c_int FROM t1__base;
SET optimizer_switch = 'hash_set_operations=off';
-- [query]
SELECT (SELECT a1.c_int FROM t1 AS a1 WHERE ((a1.c_int = a0.c_int) AND a0.c_int) ORDER BY 1 DESC LIMIT 1) FROM t1 AS a0;
