-- eqgen finding, format 1
-- engine: mysql
-- version: 9.6.0
-- kind: error
-- what: the engine raises an error on the equivalent side
-- why: the column is a GROUP BY key, which HAVING may name; it is called unknown only when a merged view computes it
-- error: 1054 Unknown column 't2.c_int2' in 'having clause'
-- builders: same-cast
-- blame: derived_merge (changes the equivalent answer)
-- object:
--   same-cast t2
--     base t2__base
-- base answer: 0 rows
-- equivalent answer: error: 1054 Unknown column 't2.c_int2' in 'having clause'
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t2 (c_int2 INT);
-- [query]
SELECT 1 FROM t2 GROUP BY t2.c_int2 HAVING t2.c_int2;
-- [reset]
DROP TABLE t2;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t2__base (c_int2 INT);
CREATE VIEW t2 AS SELECT CAST(c_int2 AS SIGNED) AS c_int2 FROM t2__base;
-- [query]
SELECT 1 FROM t2 GROUP BY t2.c_int2 HAVING t2.c_int2;
