-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: execution
-- what: the query gives 1 row on the plain tables and 0 on the equivalent side
-- why: the size of a temporary table may not change the rows that are found in it
-- builders: limit-fence
-- blame: materialization (changes the equivalent answer), semijoin (changes the equivalent answer), block_nested_loop (changes the equivalent answer)
-- wrong side: equivalent
--   The base side ran 21 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 21 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the rows of FROM stored first, the WHERE clause evaluated in the select list and the identity exists, among others.
-- test format: mysqltest
-- object:
--   limit-fence t1
--     base t1__base
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t1 (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t1 VALUES ('a');
-- [query]
SELECT 1 FROM t1 AS a3 WHERE (EXISTS (SELECT 1 FROM t1 AS a5));
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1__base (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t1__base VALUES ('a');
CREATE VIEW t1 AS SELECT c_txt FROM (SELECT c_txt FROM t1__base  LIMIT 100000000) a;
SET join_buffer_size = 128;
SET tmp_table_size = 16384;
-- [query]
SELECT 1 FROM t1 AS a3 WHERE (EXISTS (SELECT 1 FROM t1 AS a5));
