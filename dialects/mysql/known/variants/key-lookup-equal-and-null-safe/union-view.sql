-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 1 row on the plain tables and 2 on the equivalent side
-- why: NULL = NULL is not true; the lookup on <=> is taken to cover the = as well
-- builders: union-empty
-- blame: none
-- wrong side: equivalent
--   The base side ran 21 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 21 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the identity hidden-test and the identity mirrored-comparison.
-- test format: mysqltest
-- base answer: 1 row
--     | 'a' | 'a' |
-- equivalent answer: 2 rows
--     | 'a'  | 'a'  |
--   * | NULL | NULL |
-- [base]
CREATE TABLE t0 (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin, c_txt2 VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t0 VALUES ('a', NULL), (NULL, 'a');
-- [query]
SELECT a0.c_txt, a1.c_txt2 FROM t0 AS a0 JOIN t0 AS a1 ON ((a0.c_txt <=> a1.c_txt2) AND (a0.c_txt = a1.c_txt2));
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0__base (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin, c_txt2 VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t0__base VALUES ('a', NULL), (NULL, 'a');
CREATE TABLE t0__1 (c_txt2 VARCHAR(40) COLLATE utf8mb4_0900_bin);
CREATE VIEW t0 AS SELECT c_txt, c_txt2 FROM t0__base UNION ALL SELECT 1, 1 FROM t0__1;
-- [query]
SELECT a0.c_txt, a1.c_txt2 FROM t0 AS a0 JOIN t0 AS a1 ON ((a0.c_txt <=> a1.c_txt2) AND (a0.c_txt = a1.c_txt2));
