-- eqgen finding, format 2
-- engine: mariadb
-- version: 10.11.19-MariaDB-0+deb12u1
-- kind: error
-- oracle: execution
-- what: the engine raises an error on the equivalent side
-- why: a valid prepared query is refused when it runs again
-- error: 1140 Mixing of GROUP columns (MIN(),MAX(),COUNT(),...) with no GROUP columns is illegal if there is no GROUP BY clause
-- builders: none
-- blame: derived_merge (changes the equivalent answer)
-- plan: none
--   base:
--   * 1 | SIMPLE | t1 | ALL | NULL | NULL | NULL | NULL | 1 |
--   equivalent: none
-- wrong side: equivalent
--   the other side runs the same statements
-- test format: mysqltest
-- object:
--   base t1
-- base answer: 1 row
--     | 0 |
-- equivalent answer: physical: 1140 Mixing of GROUP columns (MIN(),MAX(),COUNT(),...) with no GROUP columns is illegal if there is no GROUP BY clause
-- [base]
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t1 (c_int2 INT);
-- [query]
SELECT count(DISTINCT a2.v1) FROM (SELECT CAST(1 AS SIGNED) AS v0, t1.c_int2 AS v1 FROM t1) AS a2;
-- [reset]
DROP TABLE t1;
-- [equivalent]
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t1 (c_int2 INT);
-- [query]
PREPARE q FROM 'SELECT count(DISTINCT a2.v1) FROM (SELECT CAST(? AS SIGNED) AS v0, t1.c_int2 AS v1 FROM t1) AS a2';
SET @p0 = 0;
-- [may-fail]
EXECUTE q USING @p0;
SET @p0 = 1;
EXECUTE q USING @p0;
