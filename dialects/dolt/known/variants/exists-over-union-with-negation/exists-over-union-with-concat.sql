-- eqgen finding, format 2
-- engine: dolt
-- version: 2.3.1
-- kind: error
-- oracle: object
-- what: the server drops the connection on the plain tables
-- why: EXISTS over a UNION ALL with a computed output drops the connection
-- error: the connection was dropped
-- builders: none
-- blame: none
-- plan: none
-- object:
--   base t1
-- base answer: lost: the connection was dropped
-- equivalent answer: error: not run
-- [base]
SET NAMES utf8mb4;
SET collation_connection = 'utf8mb4_0900_bin';
SET sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t1 (c_int INT);
-- [query]
SELECT 1 FROM t1 AS a1 WHERE (EXISTS (SELECT concat(1, 1) FROM t1 AS a3 UNION ALL SELECT 1 FROM t1 AS a4));
-- [reset]
DROP TABLE t1;
-- [equivalent]
SET NAMES utf8mb4;
SET collation_connection = 'utf8mb4_0900_bin';
SET sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t1 (c_int INT);
-- [query]
SELECT 1 FROM t1 AS a1 WHERE (EXISTS (SELECT concat(1, 1) FROM t1 AS a3 UNION ALL SELECT 1 FROM t1 AS a4));
