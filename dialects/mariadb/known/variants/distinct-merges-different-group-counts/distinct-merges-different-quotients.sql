-- eqgen finding, format 1
-- engine: mariadb
-- version: 10.11.19-MariaDB-0+deb12u1
-- kind: wrong-rows
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: the groups give 0 and 1, and each side keeps only one; the cause is that of distinct-merges-different-group-counts
-- builders: parity-split
-- blame: none
-- object:
--   parity-split t1
-- base answer: 1 row
--   * | 0 |
-- equivalent answer: 1 row
--   * | 1 |
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_nopad_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t1 (c_int INT);
INSERT INTO t1 VALUES (0), (1), (10);
-- [query]
SELECT DISTINCT (count(*) DIV 2) FROM t1 AS a0 JOIN t1 AS a1 ON (a0.c_int < a1.c_int) GROUP BY a1.c_int;
-- [reset]
DROP TABLE t1;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_nopad_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t1__base (c_int INT);
INSERT INTO t1__base VALUES (0), (1), (10);
CREATE VIEW t1__1 AS SELECT c_int FROM t1__base WHERE c_int % 2 = 0;
CREATE VIEW t1__2 AS SELECT c_int FROM t1__base WHERE c_int % 2 <> 0 OR c_int IS NULL;
CREATE VIEW t1 AS SELECT c_int FROM t1__1 UNION ALL SELECT c_int FROM t1__2;
-- [query]
SELECT DISTINCT (count(*) DIV 2) FROM t1 AS a0 JOIN t1 AS a1 ON (a0.c_int < a1.c_int) GROUP BY a1.c_int;
