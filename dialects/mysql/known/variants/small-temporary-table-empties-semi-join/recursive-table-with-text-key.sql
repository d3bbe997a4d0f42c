-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: execution
-- what: the query gives 1 row on the plain tables and 0 on the equivalent side
-- why: the row passes the filter; the size of a temporary table may not change that
-- builders: none
-- blame: none
-- wrong side: equivalent
--   The base side ran 23 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 23 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the rows of FROM stored first, the WHERE clause evaluated in the select list and the identity hidden-test, among others.
-- test format: mysqltest
-- object:
--   base t2
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t2 (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t2 VALUES ('a');
-- [query]
WITH RECURSIVE w1 AS (SELECT a1.c_txt AS v0 FROM t2 AS a1 UNION SELECT a3.c_txt FROM w1 AS a2 JOIN t2 AS a3 ON NULL) SELECT 1 FROM w1 AS a4 WHERE ('a' = a4.v0);
-- [reset]
DROP TABLE t2;
-- [equivalent]
CREATE TABLE t2 (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t2 VALUES ('a');
SET tmp_table_size = 16384;
-- [query]
WITH RECURSIVE w1 AS (SELECT a1.c_txt AS v0 FROM t2 AS a1 UNION SELECT a3.c_txt FROM w1 AS a2 JOIN t2 AS a3 ON NULL) SELECT 1 FROM w1 AS a4 WHERE ('a' = a4.v0);
