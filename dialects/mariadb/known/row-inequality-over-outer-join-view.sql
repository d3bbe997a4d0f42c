-- eqgen finding, format 1
-- engine: mariadb
-- version: 10.11.19-MariaDB-0+deb12u1
-- kind: wrong-rows
-- what: the query gives 1 row on the plain tables and 0 on the equivalent side
-- why: (NULL, 1) <> (1, 0) is true, since 1 <> 0; over a view with a LEFT JOIN the row is lost
-- builders: null-by-missing-row
-- blame: none
-- object:
--   null-by-missing-row t
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 0 rows
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_nopad_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t (c_int INT);
INSERT INTO t VALUES (NULL);
-- [query]
SELECT 1 FROM t WHERE ((t.c_int, 1) <> (1, 0));
-- [reset]
DROP TABLE t;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_nopad_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t__1 (k BIGINT, c_int INT);
INSERT INTO t__1 VALUES (1, NULL);
CREATE VIEW t AS SELECT CAST(b.c_int AS SIGNED) AS c_int FROM t__1 a LEFT JOIN (SELECT k, c_int FROM t__1 WHERE c_int IS NOT NULL) b ON a.k = b.k;
-- [query]
SELECT 1 FROM t WHERE ((t.c_int, 1) <> (1, 0));
