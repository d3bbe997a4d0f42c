-- eqgen finding, format 1
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- what: the query gives 1 row on the plain tables and 0 on the equivalent side
-- why: the group's key is 1 and its count is 1, so HAVING is true; beside an aggregate, a key that a merged view computes is misread
-- builders: same-cast
-- blame: derived_merge (changes the equivalent answer)
-- object:
--   same-cast t2
--     base t2__base
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 0 rows
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t2 (c_int3 INT);
INSERT INTO t2 VALUES (1);
-- [query]
SELECT t2.c_int3 FROM t2 GROUP BY t2.c_int3 HAVING CASE WHEN (count(*) < 1) THEN 1 ELSE (t2.c_int3 = 1) END;
-- [reset]
DROP TABLE t2;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t2__base (c_int3 INT);
INSERT INTO t2__base VALUES (1);
CREATE VIEW t2 AS SELECT CAST(c_int3 AS SIGNED) AS c_int3 FROM t2__base;
-- [query]
SELECT t2.c_int3 FROM t2 GROUP BY t2.c_int3 HAVING CASE WHEN (count(*) < 1) THEN 1 ELSE (t2.c_int3 = 1) END;
