-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 1 row on the plain tables and 0 on the equivalent side
-- why: a set operation takes NULL for a match of a value that cannot be NULL
-- builders: rank-filter
-- blame: none
-- wrong side: unknown
--   The base side ran 15 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 15 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The query ran on 10 other objects with the same rows: 6 gave the base side's answer, and 4 the equivalent side's.
-- test format: mysqltest
-- object:
--   rank-filter t0
--     base t0__base
-- base answer: 1 row
--   * | 'a' |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t0 (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t0 VALUES ('b'), (NULL);
-- [query]
SELECT 'a' FROM t0 AS a0 EXCEPT SELECT a1.c_txt FROM t0 AS a1;
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0__base (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t0__base VALUES ('b'), (NULL);
CREATE VIEW t0 AS SELECT c_txt FROM (SELECT c_txt, ROW_NUMBER() OVER (ORDER BY c_txt) AS n FROM t0__base) a WHERE n >= 1;
-- [query]
SELECT 'a' FROM t0 AS a0 EXCEPT SELECT a1.c_txt FROM t0 AS a1;
