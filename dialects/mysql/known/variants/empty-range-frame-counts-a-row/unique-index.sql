-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: the frame holds no row, so the count is 0; with a unique index it is 1
-- builders: unique-index
-- blame: subquery_to_derived (changes the equivalent answer)
-- wrong side: equivalent
--   The base side ran 23 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 23 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the rows of FROM stored first, the rows of FROM and WHERE stored first and the WHERE clause evaluated in the select list, among others.
-- test format: mysqltest
-- object:
--   unique-index t2
--     base t2__base
-- base answer: 1 row
--   * | 0 |
-- equivalent answer: 1 row
--   * | 1 |
-- [base]
CREATE TABLE t2 (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t2 VALUES ('a');
-- [query]
SELECT count(*) OVER ( ROWS BETWEEN 3 PRECEDING AND 2 PRECEDING) FROM t2 WHERE (t2.c_txt = 'a');
-- [reset]
DROP TABLE t2;
-- [equivalent]
CREATE TABLE t2 (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t2 VALUES ('a');
CREATE UNIQUE INDEX t2__1 ON t2 (c_txt);
-- [query]
SELECT count(*) OVER ( ROWS BETWEEN 3 PRECEDING AND 2 PRECEDING) FROM t2 WHERE (t2.c_txt = 'a');
