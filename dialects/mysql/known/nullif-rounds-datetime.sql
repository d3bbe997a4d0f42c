-- eqgen finding, format 1
-- engine: mysql
-- version: 9.6.0
-- kind: object
-- what: reading everything gives other values on the equivalent side than on the plain tables
-- why: NULLIF(x, NULL) is x, and the cast keeps three digits; the value is rounded to a whole second
-- builders: null-identity
-- blame: none
-- first wrong layer: null-identity t2
-- object:
--   null-identity t2
--     base t2__base
-- base answer: 1 row
--   * | '2020-02-29 12:30:00.500' |
-- equivalent answer: 1 row
--   * | '2020-02-29 12:30:01' |
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t2 (c_ts DATETIME(3));
INSERT INTO t2 VALUES (TIMESTAMP '2020-02-29 12:30:00.500');
-- [query]
SELECT c_ts FROM t2;
-- [reset]
DROP TABLE t2;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t2__base (c_ts DATETIME(3));
INSERT INTO t2__base VALUES (TIMESTAMP '2020-02-29 12:30:00.500');
CREATE VIEW t2 AS SELECT CAST(NULLIF(a.c_ts, NULL) AS DATETIME(3)) AS c_ts FROM t2__base a;
-- [query]
SELECT c_ts FROM t2;
