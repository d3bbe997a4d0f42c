-- eqgen finding, format 1
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- what: the query gives 2 rows on the plain tables and 1 on the equivalent side
-- why: both rows with 1 pass the test; the semi-join takes the view's two copies for one row
-- builders: intersect-all
-- blame: duplicateweedout (changes the equivalent answer), semijoin (changes the equivalent answer)
-- object:
--   intersect-all t2
--     base t2__base
--     base t2__base
-- base answer: 2 rows
--   * | 2 |
--   * | 2 |
-- equivalent answer: 1 row
--   * | 1 |
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t2 (c_int INT);
INSERT INTO t2 VALUES (10), (1), (1);
-- [query]
SELECT count(*) OVER (ORDER BY NULL) FROM t2 AS a0 WHERE (1 = ANY (SELECT 1 FROM t2 AS a1 WHERE (a0.c_int < a1.c_int)));
-- [reset]
DROP TABLE t2;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t2__base (c_int INT);
INSERT INTO t2__base VALUES (10), (1), (1);
CREATE VIEW t2 AS SELECT c_int FROM t2__base INTERSECT ALL SELECT c_int FROM t2__base;
-- [query]
SELECT count(*) OVER (ORDER BY NULL) FROM t2 AS a0 WHERE (1 = ANY (SELECT 1 FROM t2 AS a1 WHERE (a0.c_int < a1.c_int)));
