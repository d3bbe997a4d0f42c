-- eqgen finding, format 1
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: the key is NULL in ROLLUP's total row, and so is the comparison; over a view it keeps a group's value
-- builders: left-join-empty
-- blame: derived_merge (changes the equivalent answer)
-- object:
--   left-join-empty t2
--     base t2__base
-- base answer: 2 rows
--     | 1    |
--   * | NULL |
-- equivalent answer: 2 rows
--     | 1 |
--   * | 1 |
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t2 (c_int INT);
INSERT INTO t2 VALUES (1);
-- [query]
SELECT (t2.c_int = count(*)) FROM t2 GROUP BY t2.c_int WITH ROLLUP;
-- [reset]
DROP TABLE t2;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t2__base (c_int INT);
INSERT INTO t2__base VALUES (1);
CREATE TABLE t2__1 (c_int INT);
CREATE VIEW t2 AS SELECT a.c_int FROM t2__base a LEFT JOIN t2__1 b ON 1 = 1;
-- [query]
SELECT (t2.c_int = count(*)) FROM t2 GROUP BY t2.c_int WITH ROLLUP;
