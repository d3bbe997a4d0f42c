-- eqgen finding, format 1
-- engine: mysql
-- version: 9.6.0
-- kind: error
-- what: the engine raises an error on the equivalent side
-- why: both GROUP BY keys are the same column, and the plain table accepts the name; a plain view makes it ambiguous
-- error: 1052 Column 'c_txt' in having clause is ambiguous
-- builders: view
-- blame: derived_merge (changes the equivalent answer)
-- object:
--   view t1
--     base t1__base
-- base answer: 0 rows
-- equivalent answer: error: 1052 Column 'c_txt' in having clause is ambiguous
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t1 (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
-- [query]
SELECT 1 FROM t1 AS a1 JOIN LATERAL (SELECT a1.c_txt AS v0 FROM t1 AS a3 JOIN t1 AS a4 USING (c_txt) GROUP BY c_txt, a3.c_txt HAVING c_txt) AS a2 ON 1;
-- [reset]
DROP TABLE t1;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t1__base (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
CREATE VIEW t1 AS SELECT c_txt FROM t1__base;
-- [query]
SELECT 1 FROM t1 AS a1 JOIN LATERAL (SELECT a1.c_txt AS v0 FROM t1 AS a3 JOIN t1 AS a4 USING (c_txt) GROUP BY c_txt, a3.c_txt HAVING c_txt) AS a2 ON 1;
