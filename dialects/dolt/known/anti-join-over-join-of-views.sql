-- eqgen finding, format 2
-- engine: dolt
-- version: 2.3.1
-- kind: error
-- oracle: object
-- what: the engine raises an error on the equivalent side
-- why: a valid query is an internal error once the table is a view
-- error: 1105 unable to find field with index 2 in row of 1 columns.
-- builders: view
-- blame: none
-- plan: none
-- object:
--   view t1
--     base t1__base
-- base answer: 0 rows
-- equivalent answer: internal: 1105 unable to find field with index 2 in row of 1 columns.
-- report:
--    This is a bug. Please file an issue here: https://github.com/dolthub/dolt/issues
-- [base]
SET NAMES utf8mb4;
SET collation_connection = 'utf8mb4_0900_bin';
SET sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t1 (c_int INT);
INSERT INTO t1 VALUES (1);
-- [query]
SELECT 1 FROM t1 AS a0 WHERE (NOT EXISTS (SELECT 1 FROM t1 AS a1 JOIN t1 AS a2 ON 1 WHERE (a2.c_int = a0.c_int)));
-- [reset]
DROP TABLE t1;
-- [equivalent]
SET NAMES utf8mb4;
SET collation_connection = 'utf8mb4_0900_bin';
SET sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t1__base (c_int INT);
INSERT INTO t1__base VALUES (1);
CREATE VIEW t1 AS SELECT c_int FROM t1__base;
-- [query]
SELECT 1 FROM t1 AS a0 WHERE (NOT EXISTS (SELECT 1 FROM t1 AS a1 JOIN t1 AS a2 ON 1 WHERE (a2.c_int = a0.c_int)));
