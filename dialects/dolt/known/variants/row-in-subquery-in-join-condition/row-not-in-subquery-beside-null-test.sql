-- eqgen finding, format 2
-- engine: dolt
-- version: 2.3.1
-- kind: error
-- oracle: object
-- what: the engine raises an error on the plain tables
-- why: it converts a whole row value to a string
-- error: 1105 incompatible conversion to SQL type: '[2020-02-29 00:00:00 1]'->longtext
-- builders: view
-- blame: none
-- plan: none
-- object:
--   view t2
--     base t2__base
-- base answer: error: 1105 incompatible conversion to SQL type: '[2020-02-29 00:00:00 1]'->longtext
-- equivalent answer: 0 rows
-- [base]
SET NAMES utf8mb4;
SET collation_connection = 'utf8mb4_0900_bin';
SET sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t2 (c_int2 INT);
INSERT INTO t2 VALUES (1);
-- [query]
SELECT 1 FROM t2 AS a1 WHERE (((1, 1) NOT IN (SELECT TIMESTAMP '2020-02-29 00:00:00', 1 FROM t2 AS a2)) AND (a1.c_int2 IS NULL));
-- [reset]
DROP TABLE t2;
-- [equivalent]
SET NAMES utf8mb4;
SET collation_connection = 'utf8mb4_0900_bin';
SET sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t2__base (c_int2 INT);
INSERT INTO t2__base VALUES (1);
CREATE VIEW t2 AS SELECT c_int2 FROM t2__base;
-- [query]
SELECT 1 FROM t2 AS a1 WHERE (((1, 1) NOT IN (SELECT TIMESTAMP '2020-02-29 00:00:00', 1 FROM t2 AS a2)) AND (a1.c_int2 IS NULL));
