-- eqgen finding, format 1
-- engine: mariadb
-- version: 10.11.19-MariaDB-0+deb12u1
-- kind: wrong-rows
-- what: the query gives 2 rows on the plain tables and 1 on the equivalent side
-- why: SELECT DISTINCT returns two identical rows on the plain table
-- builders: limit-fence
-- blame: derived_with_keys (changes the equivalent answer)
-- object:
--   limit-fence t1
--     base t1__base
-- base answer: 2 rows
--     | 1 | 1 |
--   * | 1 | 1 |
-- equivalent answer: 1 row
--     | 1 | 1 |
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_nopad_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t1 (c_int INT, c_int2 INT);
INSERT INTO t1 VALUES (1, 1), (0, 0);
-- [query]
SELECT DISTINCT (count(*) % 2), (count(DISTINCT a0.c_int) % 3) FROM t1 AS a0 JOIN t1 AS a1 ON (a0.c_int2 = a1.c_int2) GROUP BY a0.c_int;
-- [reset]
DROP TABLE t1;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_nopad_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t1__base (c_int INT, c_int2 INT);
INSERT INTO t1__base VALUES (1, 1), (0, 0);
CREATE VIEW t1 AS SELECT c_int, c_int2 FROM (SELECT c_int, c_int2 FROM t1__base  LIMIT 100000000) a;
-- [query]
SELECT DISTINCT (count(*) % 2), (count(DISTINCT a0.c_int) % 3) FROM t1 AS a0 JOIN t1 AS a1 ON (a0.c_int2 = a1.c_int2) GROUP BY a0.c_int;
