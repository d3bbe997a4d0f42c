-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: the one group has 1 row and the subquery returns 1, so 1 <= ANY (1) is true
-- builders: union-empty
-- blame: derived_condition_pushdown (changes the equivalent answer), derived_merge (changes the base answer)
-- plan: none
-- object:
--   union-empty t1
--     base t1__base
-- base answer: 1 row
--   * | 0 |
-- equivalent answer: 1 row
--   * | 1 |
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t1 (c_int INT);
INSERT INTO t1 VALUES (1), (0);
-- [query]
SELECT (count(*) <= ANY (SELECT 1 FROM t1 AS a2 WHERE a0.v0)) FROM (SELECT a1.c_int AS v0 FROM t1 AS a1 WHERE a1.c_int) AS a0 GROUP BY a0.v0;
-- [reset]
DROP TABLE t1;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t1__base (c_int INT);
INSERT INTO t1__base VALUES (1), (0);
CREATE TABLE t1__1 (c_int INT);
CREATE VIEW t1 AS SELECT c_int FROM t1__base UNION ALL SELECT c_int FROM t1__1;
-- [query]
SELECT (count(*) <= ANY (SELECT 1 FROM t1 AS a2 WHERE a0.v0)) FROM (SELECT a1.c_int AS v0 FROM t1 AS a1 WHERE a1.c_int) AS a0 GROUP BY a0.v0;
