-- eqgen finding, format 2
-- engine: dolt
-- version: 2.3.1
-- kind: error
-- oracle: object
-- what: the engine raises an error on the equivalent side
-- why: the planner fails on a valid query once the table is a view
-- error: 1105 failed to replan join: unknown type for rel output cols: *memo.EmptyTable
-- builders: view
-- blame: none
-- plan: none
-- object:
--   view t
--     base t__base
-- base answer: 0 rows
-- equivalent answer: error: 1105 failed to replan join: unknown type for rel output cols: *memo.EmptyTable
-- [base]
SET NAMES utf8mb4;
SET collation_connection = 'utf8mb4_0900_bin';
SET sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t (c_int INT);
-- [query]
SELECT 1 FROM t AS a0 JOIN t AS a1 ON 0 WHERE (NOT EXISTS (SELECT 1 FROM t AS a2 JOIN t AS a3 ON 1 WHERE (a2.c_int < a0.c_int)));
-- [reset]
DROP TABLE t;
-- [equivalent]
SET NAMES utf8mb4;
SET collation_connection = 'utf8mb4_0900_bin';
SET sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t__base (c_int INT);
CREATE VIEW t AS SELECT c_int FROM t__base;
-- [query]
SELECT 1 FROM t AS a0 JOIN t AS a1 ON 0 WHERE (NOT EXISTS (SELECT 1 FROM t AS a2 JOIN t AS a3 ON 1 WHERE (a2.c_int < a0.c_int)));
