-- eqgen finding, format 1
-- engine: mariadb
-- version: 10.11.19-MariaDB-0+deb12u1
-- kind: wrong-rows
-- what: the query gives 1 row on the plain tables and 2 on the equivalent side
-- why: HAVING removes the group 0, whose count is 1; over the view that count is returned
-- builders: same-cast
-- blame: none
-- object:
--   same-cast t1
--     base t1__base
-- base answer: 1 row
--     | '0' |
-- equivalent answer: 2 rows
--   * | '1' |
--     | '0' |
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_nopad_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t1 (c_int INT, c_int3 INT);
INSERT INTO t1 VALUES (1, 0), (NULL, 1);
-- [query]
SELECT DISTINCT concat(count(DISTINCT t1.c_int) % 1000000000) FROM t1 GROUP BY t1.c_int3 HAVING t1.c_int3;
-- [reset]
DROP TABLE t1;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_nopad_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t1__base (c_int INT, c_int3 INT);
INSERT INTO t1__base VALUES (1, 0), (NULL, 1);
CREATE VIEW t1 AS SELECT c_int AS c_int, CAST(c_int3 AS SIGNED) AS c_int3 FROM t1__base;
-- [query]
SELECT DISTINCT concat(count(DISTINCT t1.c_int) % 1000000000) FROM t1 GROUP BY t1.c_int3 HAVING t1.c_int3;
