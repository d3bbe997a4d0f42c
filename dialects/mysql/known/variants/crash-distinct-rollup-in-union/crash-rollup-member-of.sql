-- eqgen finding, format 1
-- engine: mysql
-- version: 9.6.0
-- kind: crash
-- what: the engine crashes on the plain tables
-- why: a valid query on a plain table ends the server
-- error: the server died
-- builders: none
-- blame: none
-- object:
--   base t0
-- base answer: crash: the server died
-- equivalent answer: error: not run
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0 (c_int INT, c_int2 INT, c_ts DATETIME(3));
INSERT INTO t0 VALUES (-2, 5, TIMESTAMP '1970-01-02 00:00:00'), (1, NULL, TIMESTAMP '1970-01-02 00:00:00'), (-2, 5, TIMESTAMP '1999-12-31 23:59:59'), (1, 10, TIMESTAMP '1970-01-02 00:00:00'), (-2, NULL, NULL), (1, NULL, TIMESTAMP '1999-12-31 23:59:59'), (10, 20, TIMESTAMP '2020-02-29 00:00:00'), (5, 5, NULL);
-- [query]
SELECT DISTINCT CASE WHEN (if(min(((a1.c_int + 0) MEMBER OF (json_array(a0.c_int + 0, 4 + 0)))), nullif('', ''), '') <> 'm') THEN coalesce(a0.c_int, 5) ELSE 1 END FROM t0 AS a0 JOIN t0 AS a1 ON (a1.c_int = a0.c_int) GROUP BY a0.c_int WITH ROLLUP UNION ALL SELECT 1 FROM (SELECT a5.c_ts AS v0 FROM t0 AS a5 WHERE (a5.c_int2 IS NULL)) AS a4;
-- [reset]
DROP TABLE t0;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0 (c_int INT, c_int2 INT, c_ts DATETIME(3));
INSERT INTO t0 VALUES (-2, 5, TIMESTAMP '1970-01-02 00:00:00'), (1, NULL, TIMESTAMP '1970-01-02 00:00:00'), (-2, 5, TIMESTAMP '1999-12-31 23:59:59'), (1, 10, TIMESTAMP '1970-01-02 00:00:00'), (-2, NULL, NULL), (1, NULL, TIMESTAMP '1999-12-31 23:59:59'), (10, 20, TIMESTAMP '2020-02-29 00:00:00'), (5, 5, NULL);
-- [query]
SELECT DISTINCT CASE WHEN (if(min(((a1.c_int + 0) MEMBER OF (json_array(a0.c_int + 0, 4 + 0)))), nullif('', ''), '') <> 'm') THEN coalesce(a0.c_int, 5) ELSE 1 END FROM t0 AS a0 JOIN t0 AS a1 ON (a1.c_int = a0.c_int) GROUP BY a0.c_int WITH ROLLUP UNION ALL SELECT 1 FROM (SELECT a5.c_ts AS v0 FROM t0 AS a5 WHERE (a5.c_int2 IS NULL)) AS a4;
