-- eqgen finding, format 1
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- what: the query gives 1 row on the plain tables and 0 on the equivalent side
-- why: t2 is empty, so v0 is NULL and no row passes; on the plain tables the filter sees the constant 1
-- builders: limit-fence
-- blame: derived_merge (changes the base answer)
-- object:
--   limit-fence t1
--     base t1__base
--   base t2
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 0 rows
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t1 (c_time TIME, c_int INT, c_time3 TIME);
INSERT INTO t1 VALUES (TIME '-30:00:00', 1, NULL), (NULL, 0, TIME '-30:00:00');
CREATE TABLE t2 (c_int2 INT);
-- [query]
SELECT 1 FROM t1 AS a0 JOIN LATERAL (SELECT a2.v2 AS v0, a4.c_int AS v1 FROM t1 AS a4 LEFT JOIN (SELECT 1 AS v2 FROM t2) AS a2 ON 1 WHERE (a4.c_time = a0.c_time3)) AS a1 ON 1 WHERE ((a1.v1 >= a1.v0) OR a0.c_int);
-- [reset]
DROP TABLE t1;
DROP TABLE t2;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t1__base (c_time TIME, c_int INT, c_time3 TIME);
INSERT INTO t1__base VALUES (TIME '-30:00:00', 1, NULL), (NULL, 0, TIME '-30:00:00');
CREATE VIEW t1 AS SELECT c_time, c_int, c_time3 FROM (SELECT c_time, c_int, c_time3 FROM t1__base  LIMIT 100000000) a;
CREATE TABLE t2 (c_int2 INT);
-- [query]
SELECT 1 FROM t1 AS a0 JOIN LATERAL (SELECT a2.v2 AS v0, a4.c_int AS v1 FROM t1 AS a4 LEFT JOIN (SELECT 1 AS v2 FROM t2) AS a2 ON 1 WHERE (a4.c_time = a0.c_time3)) AS a1 ON 1 WHERE ((a1.v1 >= a1.v0) OR a0.c_int);
