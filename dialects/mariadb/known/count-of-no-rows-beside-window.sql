-- eqgen finding, format 1
-- engine: mariadb
-- version: 10.11.19-MariaDB-0+deb12u1
-- kind: wrong-rows
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: WHERE lets no row through, so count(*) is 0; over a derived table, beside a window function, it is 1
-- builders: limit-fence
-- blame: none
-- object:
--   limit-fence t0
--     base t0__base
-- base answer: 1 row
--   * | 0 | 1 |
-- equivalent answer: 1 row
--   * | 1 | 1 |
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_nopad_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0 (c_int3 INT);
INSERT INTO t0 VALUES (1);
-- [query]
SELECT count(*), count(*) OVER () FROM t0 AS a1 WHERE (NOT EXISTS (SELECT 1 FROM t0 AS a2));
-- [reset]
DROP TABLE t0;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_nopad_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0__base (c_int3 INT);
INSERT INTO t0__base VALUES (1);
CREATE VIEW t0 AS SELECT c_int3 FROM (SELECT c_int3 FROM t0__base  LIMIT 100000000) a;
-- [query]
SELECT count(*), count(*) OVER () FROM t0 AS a1 WHERE (NOT EXISTS (SELECT 1 FROM t0 AS a2));
