-- eqgen finding, format 2
-- engine: dolt
-- version: 2.3.1
-- kind: object
-- oracle: object
-- what: reading everything gives 1 row on the plain tables and 2 on the equivalent side
-- why: the second INSERT was rolled back, yet its row is there
-- builders: rolled-back, view
-- blame: none
-- first wrong layer: rolled-back t0
-- plan: none
-- object:
--   rolled-back t0
--     view t0__1
--       base t0__base
-- base answer: 1 row
--     | 1 |
-- equivalent answer: 2 rows
--     | 1 |
--   * | 1 |
-- [base]
SET NAMES utf8mb4;
SET collation_connection = 'utf8mb4_0900_bin';
SET sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0 (c_int2 INT);
INSERT INTO t0 VALUES (1);
-- [query]
SELECT c_int2 FROM t0;
-- [reset]
DROP TABLE t0;
-- [equivalent]
SET NAMES utf8mb4;
SET collation_connection = 'utf8mb4_0900_bin';
SET sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0__base (c_int2 INT);
INSERT INTO t0__base VALUES (1);
CREATE TABLE t0 (c_int2 INT);
CREATE VIEW t0__1 AS SELECT c_int2 FROM t0__base;
INSERT INTO t0 SELECT c_int2 FROM t0__1;
BEGIN;
DELETE FROM t0 WHERE 0;
INSERT INTO t0 SELECT c_int2 FROM t0__1;
ROLLBACK;
-- [query]
SELECT c_int2 FROM t0;
