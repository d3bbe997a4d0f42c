-- eqgen finding, format 2
-- engine: dolt
-- version: 2.3.1
-- kind: crash
-- oracle: object
-- what: the engine crashes on the equivalent side
-- why: a valid query on an empty table ends the server
-- error: the server died
-- builders: generated-column
-- blame: none
-- object:
--   generated-column t
--     base t__base
-- base answer: 0 rows
-- equivalent answer: crash: the server died
-- [base]
SET NAMES utf8mb4;
SET collation_connection = 'utf8mb4_0900_bin';
SET sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t (c_tiny2 TINYINT);
-- [query]
SELECT sum(a0.c_tiny2) FROM t AS a0 GROUP BY a0.c_tiny2 HAVING (1 IN (SELECT (a0.c_tiny2 = CAST(NULL AS SIGNED)) FROM t AS a1 WHERE (a0.c_tiny2 = a1.c_tiny2)));
-- [reset]
DROP TABLE t;
-- [equivalent]
SET NAMES utf8mb4;
SET collation_connection = 'utf8mb4_0900_bin';
SET sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t__base (c_tiny2 TINYINT);
CREATE TABLE t__1 (c_tiny2 TINYINT, g TINYINT GENERATED ALWAYS AS (c_tiny2) VIRTUAL);
INSERT INTO t__1 (c_tiny2) SELECT c_tiny2 FROM t__base;
CREATE VIEW t AS SELECT g AS c_tiny2 FROM t__1;
-- [query]
SELECT sum(a0.c_tiny2) FROM t AS a0 GROUP BY a0.c_tiny2 HAVING (1 IN (SELECT (a0.c_tiny2 = CAST(NULL AS SIGNED)) FROM t AS a1 WHERE (a0.c_tiny2 = a1.c_tiny2)));
