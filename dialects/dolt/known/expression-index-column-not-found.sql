-- eqgen finding, format 2
-- engine: dolt
-- version: 2.3.1
-- kind: error
-- oracle: object
-- what: the engine raises an error on the equivalent side
-- why: an index on an expression makes a valid query look for the index's hidden column
-- error: 1105 column "!hidden!t0__1!0!0" could not be found in any table in scope
-- builders: expression-index
-- blame: none
-- plan: none
-- object:
--   expression-index t0
--     base t0__base
-- base answer: 0 rows
-- equivalent answer: error: 1105 column "!hidden!t0__1!0!0" could not be found in any table in scope
-- [base]
SET NAMES utf8mb4;
SET collation_connection = 'utf8mb4_0900_bin';
SET sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0 (c_int INT);
-- [query]
SELECT 1 FROM (SELECT 1 AS v0 FROM t0 ORDER BY 1) AS a2;
-- [reset]
DROP TABLE t0;
-- [equivalent]
SET NAMES utf8mb4;
SET collation_connection = 'utf8mb4_0900_bin';
SET sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t0 (c_int INT);
CREATE INDEX t0__1 ON t0 ((1));
-- [query]
SELECT 1 FROM (SELECT 1 AS v0 FROM t0 ORDER BY 1) AS a2;
