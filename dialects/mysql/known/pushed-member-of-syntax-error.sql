-- eqgen finding, format 1
-- engine: mysql
-- version: 9.6.0
-- kind: error
-- what: the engine raises an error on the equivalent side
-- why: the query is valid, as the plain table shows; the syntax error is in the text that the optimiser writes when it pushes the condition into the view
-- error: 1064 You have an error in your SQL syntax; check the manual that corresponds to your MySQL server version for the right syntax to use near 'not in (1,1,1))' at line 1
-- builders: union-empty
-- blame: derived_condition_pushdown (changes the equivalent answer)
-- object:
--   union-empty t1
--     base t1__base
-- base answer: 0 rows
-- equivalent answer: error: 1064 You have an error in your SQL syntax; check the manual that corresponds to your MySQL server version for the right syntax to use near 'not in (1,1,1))' at line 1
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t1 (c_int INT);
-- [query]
SELECT 1 FROM t1 WHERE (((t1.c_int + 0) MEMBER OF (json_array(1 + 0, 1 + 0))) NOT IN (1, 1, 1));
-- [reset]
DROP TABLE t1;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t1__base (c_int INT);
CREATE TABLE t1__1 (c_int INT);
CREATE VIEW t1 AS SELECT c_int FROM t1__base UNION ALL SELECT c_int FROM t1__1;
-- [query]
SELECT 1 FROM t1 WHERE (((t1.c_int + 0) MEMBER OF (json_array(1 + 0, 1 + 0))) NOT IN (1, 1, 1));
