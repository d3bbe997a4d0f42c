-- eqgen finding, format 1
-- engine: mysql
-- version: 9.6.0
-- kind: error
-- what: the engine raises an error on the equivalent side
-- why: a valid join to an INTERSECT ALL view fails with an error from the storage engine
-- error: 1030 Got error 124 - 'Wrong index given to function' from storage engine
-- builders: intersect-all
-- blame: hash_set_operations (changes the equivalent answer)
-- object:
--   intersect-all t2
--     base t2__base
--     base t2__base
--   base t3
-- base answer: 1 row
--     | 1 |
-- equivalent answer: internal: 1030 Got error 124 - 'Wrong index given to function' from storage engine
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
SET eq_range_index_dive_limit = 1;
CREATE TABLE t2 (c_int2 INT);
CREATE TABLE t3 (c_int2 INT);
INSERT INTO t3 VALUES (1);
-- [query]
SELECT 1 FROM t3 LEFT JOIN t2 ON (t2.c_int2 = 1);
-- [reset]
DROP TABLE t2;
DROP TABLE t3;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
SET eq_range_index_dive_limit = 1;
CREATE TABLE t2__base (c_int2 INT);
CREATE VIEW t2 AS SELECT c_int2 FROM t2__base INTERSECT ALL SELECT c_int2 FROM t2__base;
CREATE TABLE t3 (c_int2 INT);
INSERT INTO t3 VALUES (1);
-- [query]
SELECT 1 FROM t3 LEFT JOIN t2 ON (t2.c_int2 = 1);
