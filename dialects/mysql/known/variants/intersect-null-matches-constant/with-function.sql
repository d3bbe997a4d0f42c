-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 0 rows on the plain tables and 1 on the equivalent side
-- why: a set operation takes NULL for a match of a value that cannot be NULL
-- builders: rank-filter
-- blame: none
-- wrong side: unknown
--   The base side ran 16 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 16 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The query ran on 10 other objects with the same rows: 6 gave the base side's answer, and 4 the equivalent side's.
-- test format: mysqltest
-- object:
--   rank-filter t1
--     base t1__base
-- base answer: 0 rows
-- equivalent answer: 1 row
--   * | 1 |
-- [base]
CREATE TABLE t1 (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t1 VALUES ('b'), (NULL);
-- [query]
SELECT 1 FROM t1 AS a0 INTERSECT SELECT instr('a', a2.c_txt) FROM t1 AS a2;
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1__base (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t1__base VALUES ('b'), (NULL);
CREATE VIEW t1 AS SELECT c_txt FROM (SELECT c_txt, ROW_NUMBER() OVER (ORDER BY c_txt) AS n FROM t1__base) a WHERE n >= 1;
-- [query]
SELECT 1 FROM t1 AS a0 INTERSECT SELECT instr('a', a2.c_txt) FROM t1 AS a2;
