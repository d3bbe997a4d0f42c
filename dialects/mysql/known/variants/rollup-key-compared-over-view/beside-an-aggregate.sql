-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: the key is NULL in ROLLUP's total row; over a view it keeps a group's value
-- builders: left-join-empty
-- blame: derived_merge (changes the equivalent answer)
-- wrong side: equivalent
--   The base side ran 15 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 15 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with every switch off and derived_merge off.
-- test format: mysqltest
-- base answer: 2 rows
--     | 'a' |
--   * | ''  |
-- equivalent answer: 2 rows
--     | 'a' |
--   * | 'a' |
-- [base]
CREATE TABLE t1 (c_txt2 VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t1 VALUES ('a');
-- [query]
SELECT concat_ws('-', min(NULL), t1.c_txt2) FROM t1 GROUP BY t1.c_txt2 WITH ROLLUP;
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1__base (c_txt2 VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t1__base VALUES ('a');
CREATE TABLE t1__1 (c_txt2 VARCHAR(40) COLLATE utf8mb4_0900_bin);
CREATE VIEW t1 AS SELECT a.c_txt2 FROM t1__base a LEFT JOIN t1__1 b ON 1;
-- [query]
SELECT concat_ws('-', min(NULL), t1.c_txt2) FROM t1 GROUP BY t1.c_txt2 WITH ROLLUP;
