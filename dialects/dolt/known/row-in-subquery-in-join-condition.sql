-- eqgen finding, format 2
-- engine: dolt
-- version: 2.3.1
-- kind: error
-- oracle: object
-- what: the engine raises an error on the equivalent side
-- why: it converts a whole row value to one column's type
-- error: 1105 incompatible conversion to SQL type: '[a 1]'->varchar(40)
-- builders: view
-- blame: none
-- plan: none
-- object:
--   view t1
--     base t1__base
-- base answer: 0 rows
-- equivalent answer: error: 1105 incompatible conversion to SQL type: '[a 1]'->varchar(40)
-- [base]
SET NAMES utf8mb4;
SET collation_connection = 'utf8mb4_0900_bin';
SET sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t1 (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t1 VALUES ('a');
-- [query]
SELECT 1 FROM t1 AS a0 JOIN t1 AS a3 ON (((1, 1) IN (SELECT a4.c_txt, 1 FROM t1 AS a4)) AND a3.c_txt);
-- [reset]
DROP TABLE t1;
-- [equivalent]
SET NAMES utf8mb4;
SET collation_connection = 'utf8mb4_0900_bin';
SET sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t1__base (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t1__base VALUES ('a');
CREATE VIEW t1 AS SELECT c_txt FROM t1__base;
-- [query]
SELECT 1 FROM t1 AS a0 JOIN t1 AS a3 ON (((1, 1) IN (SELECT a4.c_txt, 1 FROM t1 AS a4)) AND a3.c_txt);
