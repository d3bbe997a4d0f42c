-- eqgen finding, format 1
-- engine: mysql
-- version: 9.6.0
-- kind: error
-- what: the engine raises an error on the equivalent side
-- why: a valid GROUP BY fails inside the engine's own temporary table when an indexed generated column matches its key
-- error: 1022 Can't write; duplicate key in table '#sql6f94_110_0'
-- builders: mysql-predicate-index
-- blame: derived_merge (changes the equivalent answer)
-- object:
--   mysql-predicate-index t0
--     base t0__base
-- base answer: 1 row
--     | 2 |
-- equivalent answer: error: 1022 Can't write; duplicate key in table '#sql6f94_110_0'
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0 (c_int INT);
INSERT INTO t0 VALUES (1), (1);
-- [query]
SELECT count(*) FROM t0 AS a0 LEFT JOIN t0 AS a1 ON 0 GROUP BY (a1.c_int IS NULL);
-- [reset]
DROP TABLE t0;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0__1 (c_int INT, g BIGINT GENERATED ALWAYS AS ((c_int IS NULL)) VIRTUAL, INDEX (g));
INSERT INTO t0__1 (c_int) VALUES (1), (1);
CREATE VIEW t0 AS SELECT c_int FROM t0__1;
-- [query]
SELECT count(*) FROM t0 AS a0 LEFT JOIN t0 AS a1 ON 0 GROUP BY (a1.c_int IS NULL);
