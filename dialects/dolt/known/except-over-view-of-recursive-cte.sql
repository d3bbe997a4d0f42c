-- eqgen finding, format 2
-- engine: dolt
-- version: 2.3.1
-- kind: error
-- oracle: object
-- what: the engine raises an error on the equivalent side
-- why: the EXCEPT is outside the recursive query, which only defines a view
-- error: 1105 Recursive table reference in EXCEPT or INTERSECT operand is not allowed
-- builders: recursive-cte
-- blame: none
-- plan: none
-- object:
--   recursive-cte t0
--     base t0__base
--   base t2
-- base answer: 0 rows
-- equivalent answer: error: 1105 Recursive table reference in EXCEPT or INTERSECT operand is not allowed
-- [base]
SET NAMES utf8mb4;
SET collation_connection = 'utf8mb4_0900_bin';
SET sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0 (c_int INT);
CREATE TABLE t2 (c_enum ENUM('elm', 'fir', 'oak') COLLATE utf8mb4_0900_bin);
-- [query]
SELECT t2.c_enum FROM t2 EXCEPT SELECT 'fir' FROM t0;
-- [reset]
DROP TABLE t2;
DROP TABLE t0;
-- [equivalent]
SET NAMES utf8mb4;
SET collation_connection = 'utf8mb4_0900_bin';
SET sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0__base (c_int INT);
CREATE VIEW t0 AS WITH RECURSIVE x AS (SELECT c_int FROM t0__base UNION ALL SELECT c_int FROM x WHERE 1 = 0) SELECT c_int FROM x;
CREATE TABLE t2 (c_enum ENUM('elm', 'fir', 'oak') COLLATE utf8mb4_0900_bin);
-- [query]
SELECT t2.c_enum FROM t2 EXCEPT SELECT 'fir' FROM t0;
