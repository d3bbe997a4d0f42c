-- eqgen finding, format 1
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- what: the query gives 2 rows on the plain tables and 4 on the equivalent side
-- why: the subquery is empty, so each left row appears once; over the view each appears twice
-- builders: left-join-empty
-- blame: materialization (changes the equivalent answer), semijoin (changes the equivalent answer), derived_merge (changes the equivalent answer)
-- object:
--   left-join-empty t
--     base t__base
-- base answer: 2 rows
--     | 1 |
--     | 1 |
-- equivalent answer: 4 rows
--     | 1 |
--     | 1 |
--   * | 1 |
--   * | 1 |
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t (c_date DATE);
INSERT INTO t VALUES (NULL), (DATE '2020-03-01');
-- [query]
SELECT 1 FROM t AS a0 LEFT JOIN t AS a1 ON (DATE '2020-03-01' IN (SELECT a2.c_date FROM t AS a2 WHERE (a2.c_date = 1)));
-- [reset]
DROP TABLE t;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t__base (c_date DATE);
INSERT INTO t__base VALUES (NULL), (DATE '2020-03-01');
CREATE TABLE t__1 (c_date DATE);
CREATE VIEW t AS SELECT a.c_date FROM t__base a LEFT JOIN t__1 b ON 1 = 1;
-- [query]
SELECT 1 FROM t AS a0 LEFT JOIN t AS a1 ON (DATE '2020-03-01' IN (SELECT a2.c_date FROM t AS a2 WHERE (a2.c_date = 1)));
