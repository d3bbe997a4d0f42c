-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 0 rows on the plain tables and 3 on the equivalent side
-- why: the INTERSECT ALL has a row, so NULL NOT IN it is NULL; one side takes it for empty
-- builders: delete-reinsert
-- blame: none
-- wrong side: unknown
--   The base side ran 20 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 20 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The query ran on 10 other objects with the same rows: 8 gave the base side's answer, and 2 the equivalent side's.
-- test format: mysqltest
-- base answer: 0 rows
-- equivalent answer: 3 rows
--   * | 1 |
--   * | 1 |
--   * | 1 |
-- [base]
CREATE TABLE t1 (c_bool BOOLEAN);
INSERT INTO t1 VALUES (FALSE), (TRUE), (TRUE);
-- [query]
SELECT 1 FROM t1 AS a0 WHERE (NULL NOT IN (SELECT 1 FROM t1 AS a1 INTERSECT ALL SELECT count(*) FROM t1 AS a1 GROUP BY a1.c_bool));
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_bool BOOLEAN);
INSERT INTO t1 VALUES (1), (1), (0);
-- [query]
SELECT 1 FROM t1 AS a0 WHERE (NULL NOT IN (SELECT 1 FROM t1 AS a1 INTERSECT ALL SELECT count(*) FROM t1 AS a1 GROUP BY a1.c_bool));
