-- eqgen finding, format 1
-- engine: mariadb
-- version: 10.11.19-MariaDB-0+deb12u1
-- kind: wrong-rows
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: the groups have one row and two, so DISTINCT must give both '1' and '2'; each side keeps only one of them
-- builders: predicate-split
-- blame: none
-- object:
--   predicate-split t0
-- base answer: 1 row
--   * | '1' |
-- equivalent answer: 1 row
--   * | '2' |
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_nopad_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0 (c_int INT, c_int2 INT);
INSERT INTO t0 VALUES (0, 0), (1, 1), (1, 1);
-- [query]
SELECT DISTINCT concat(count(*) % 1000000000) FROM t0 GROUP BY t0.c_int2;
-- [reset]
DROP TABLE t0;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_nopad_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0__base (c_int INT, c_int2 INT);
INSERT INTO t0__base VALUES (0, 0), (1, 1), (1, 1);
CREATE VIEW t0__1 AS SELECT c_int, c_int2 FROM t0__base WHERE c_int;
CREATE VIEW t0__2 AS SELECT c_int, c_int2 FROM t0__base WHERE NOT c_int;
CREATE VIEW t0__3 AS SELECT c_int, c_int2 FROM t0__base WHERE c_int IS NULL;
CREATE VIEW t0 AS SELECT c_int, c_int2 FROM t0__1 UNION ALL SELECT c_int, c_int2 FROM t0__2 UNION ALL SELECT c_int, c_int2 FROM t0__3;
-- [query]
SELECT DISTINCT concat(count(*) % 1000000000) FROM t0 GROUP BY t0.c_int2;
