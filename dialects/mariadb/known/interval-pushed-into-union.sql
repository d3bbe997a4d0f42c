-- eqgen finding, format 1
-- engine: mariadb
-- version: 10.11.19-MariaDB-0+deb12u1
-- kind: wrong-rows
-- what: the query gives 1 row on the plain tables and 0 on the equivalent side
-- why: INTERVAL(5, 0, 2, 10) is 2, so the row matches; it is lost when the condition is pushed into the view
-- builders: union-empty
-- blame: condition_pushdown_for_derived (changes the equivalent answer)
-- object:
--   union-empty t0
--     base t0__base
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 0 rows
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_nopad_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0 (c_dec DECIMAL(9,2), c_int INT);
INSERT INTO t0 VALUES (2.00, 5);
-- [query]
SELECT 1 FROM t0 WHERE (interval(t0.c_int, 0, 2, 10) = t0.c_dec);
-- [reset]
DROP TABLE t0;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_nopad_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0__base (c_dec DECIMAL(9,2), c_int INT);
INSERT INTO t0__base VALUES (2.00, 5);
CREATE TABLE t0__1 (c_dec DECIMAL(9,2), c_int INT);
CREATE VIEW t0 AS SELECT c_dec, c_int FROM t0__base UNION ALL SELECT c_dec, c_int FROM t0__1;
-- [query]
SELECT 1 FROM t0 WHERE (interval(t0.c_int, 0, 2, 10) = t0.c_dec);
