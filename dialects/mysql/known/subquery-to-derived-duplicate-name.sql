-- eqgen finding, format 1
-- engine: mysql
-- version: 9.6.0
-- kind: error
-- what: the engine raises an error on the equivalent side
-- why: a select list may repeat a name; the optimiser's own derived table is what refuses it
-- error: 1060 Duplicate column name 'count(*)'
-- builders: none
-- blame: subquery_to_derived (changes the base answer)
-- object:
--   base t1
-- base answer: 1 row
--     | 0 | 0 | 0 |
-- equivalent answer: error: 1060 Duplicate column name 'count(*)'
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t1 (c_int INT);
-- [query]
SELECT count(*), count(*), (SELECT count(*) FROM t1 AS a1) FROM t1 AS a0;
-- [reset]
DROP TABLE t1;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t1 (c_int INT);
SET optimizer_switch = 'subquery_to_derived=on';
-- [query]
SELECT count(*), count(*), (SELECT count(*) FROM t1 AS a1) FROM t1 AS a0;
