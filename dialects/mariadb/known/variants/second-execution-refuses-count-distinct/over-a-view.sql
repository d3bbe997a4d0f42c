-- eqgen finding, format 2
-- engine: mariadb
-- version: 10.11.19-MariaDB-0+deb12u1
-- kind: error
-- oracle: execution
-- what: the engine raises an error on the equivalent side
-- why: a valid prepared query is refused when it runs again
-- error: 1140 Mixing of GROUP columns (MIN(),MAX(),COUNT(),...) with no GROUP columns is illegal if there is no GROUP BY clause
-- builders: view
-- blame: none
-- plan: +no-plan
--   base:
--   * 1 | PRIMARY | NULL | NULL | NULL | NULL | NULL | NULL | NULL | Impossible WHERE
--   * 2 | SUBQUERY | a2 | ALL | NULL | NULL | NULL | NULL | 1 |
--   equivalent: none
-- wrong side: equivalent
--   the other side runs the same statements
-- test format: mysqltest
-- object:
--   view t0
--     base t0__base
-- base answer: 0 rows
-- equivalent answer: physical: 1140 Mixing of GROUP columns (MIN(),MAX(),COUNT(),...) with no GROUP columns is illegal if there is no GROUP BY clause
-- [base]
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0 (c_int2 INT);
-- [query]
SELECT CAST(1 AS SIGNED) FROM t0 AS a1 WHERE (CAST(1 AS SIGNED) = (SELECT count(DISTINCT CAST(1 AS SIGNED), a2.c_int2) FROM t0 AS a2));
-- [reset]
DROP TABLE t0;
-- [equivalent]
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0__base (c_int2 INT);
CREATE VIEW t0 AS SELECT c_int2 FROM t0__base;
-- [query]
PREPARE q FROM 'SELECT CAST(? AS SIGNED) FROM t0 AS a1 WHERE (CAST(? AS SIGNED) = (SELECT count(DISTINCT CAST(? AS SIGNED), a2.c_int2) FROM t0 AS a2))';
SET @p0 = 0, @p1 = 0, @p2 = 0;
-- [may-fail]
EXECUTE q USING @p0, @p1, @p2;
SET @p0 = 1, @p1 = 1, @p2 = 1;
EXECUTE q USING @p0, @p1, @p2;
