-- eqgen finding, format 2
-- engine: dolt
-- version: 2.3.1
-- kind: error
-- oracle: object
-- what: the engine raises an error on both sides
-- why: the same ORDER BY 1 of a DISTINCT expression, inside a subquery
-- error: 1105 unable to sort: unable to sort: unable to find field with index 2 in row of 2 columns.
-- builders: none
-- blame: none
-- plan: none
-- object:
--   base t
-- base answer: internal: 1105 unable to sort: unable to sort: unable to find field with index 2 in row of 2 columns.
-- equivalent answer: internal: 1105 unable to sort: unable to sort: unable to find field with index 2 in row of 2 columns.
-- report:
--    This is a bug. Please file an issue here: https://github.com/dolthub/dolt/issues
-- [base]
SET NAMES utf8mb4;
SET collation_connection = 'utf8mb4_0900_bin';
SET sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t (c_int INT);
INSERT INTO t VALUES (0), (1);
-- [query]
SELECT (NOT EXISTS (SELECT DISTINCT (a1.c_int = 1) FROM t AS a1 ORDER BY 1)) FROM t AS a0 ORDER BY 1;
-- [reset]
DROP TABLE t;
-- [equivalent]
SET NAMES utf8mb4;
SET collation_connection = 'utf8mb4_0900_bin';
SET sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t (c_int INT);
INSERT INTO t VALUES (0), (1);
-- [query]
SELECT (NOT EXISTS (SELECT DISTINCT (a1.c_int = 1) FROM t AS a1 ORDER BY 1)) FROM t AS a0 ORDER BY 1;
