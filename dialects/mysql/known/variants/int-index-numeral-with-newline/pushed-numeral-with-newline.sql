-- eqgen finding, format 1
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- what: the query gives 1 row on the plain tables and 0 on the equivalent side
-- why: a scan reads the upper bound as 5, and the index under the view does not, so the index changes the answer
-- builders: unique-part
-- blame: derived_condition_pushdown (changes the equivalent answer)
-- object:
--   unique-part t
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 0 rows
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t (c_int2 INT, c_int INT);
INSERT INTO t VALUES (1, 1);
-- [query]
SELECT 1 FROM t WHERE (t.c_int2 BETWEEN 0 AND '\n5');
-- [reset]
DROP TABLE t;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t__1 (k BIGINT, c_int2 INT, c_int INT, UNIQUE (c_int2));
CREATE TABLE t__2 (k BIGINT, c_int2 INT, c_int INT);
INSERT INTO t__2 VALUES (1, 1, 1);
INSERT INTO t__1 SELECT k, c_int2, c_int FROM t__2 WHERE c_int2 IS NULL OR k IN (SELECT MIN(k) FROM t__2 GROUP BY c_int2);
CREATE VIEW t AS SELECT c_int2, c_int FROM t__1 UNION ALL SELECT c_int2, c_int FROM t__2 WHERE k NOT IN (SELECT k FROM t__1);
-- [query]
SELECT 1 FROM t WHERE (t.c_int2 BETWEEN 0 AND '\n5');
