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
--   base t0
-- base answer: lost: the connection was dropped
-- equivalent answer: error: not run
-- [base]
SET NAMES utf8mb4;
SET collation_connection = 'utf8mb4_0900_bin';
SET sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0 (c_int INT);
-- [query]
SELECT 1 FROM t0 AS a0 WHERE (EXISTS (SELECT round(1) FROM t0 AS a1 UNION ALL SELECT 1 FROM t0 AS a4));
-- [reset]
DROP TABLE t0;
-- [equivalent]
SET NAMES utf8mb4;
SET collation_connection = 'utf8mb4_0900_bin';
SET sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0 (c_int INT);
-- [query]
SELECT 1 FROM t0 AS a0 WHERE (EXISTS (SELECT round(1) FROM t0 AS a1 UNION ALL SELECT 1 FROM t0 AS a4));
