-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: the group has a row, so its minimum is not NULL; in a sorted arm of a UNION it is
-- builders: index
-- blame: none
-- wrong side: unknown
--   The base side ran 17 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 17 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The query ran on 10 other objects with the same rows: 9 gave the base side's answer, and 1 the equivalent side's.
-- test format: mysqltest
-- base answer: 2 rows
--     | 1 |
--   * | 1 |
-- equivalent answer: 2 rows
--     | 1 |
--   * | 0 |
-- [base]
CREATE TABLE t2 (c_int INT);
INSERT INTO t2 VALUES (1);
-- [query]
SELECT 1 FROM t2 AS a2 UNION ALL (SELECT (min(1) IS NULL) FROM t2 AS a8 GROUP BY a8.c_int ORDER BY 1 LIMIT 2);
-- [reset]
DROP TABLE t2;
-- [equivalent]
CREATE TABLE t2 (c_int INT);
INSERT INTO t2 VALUES (1);
CREATE INDEX t2__1 ON t2 (c_int);
-- [query]
SELECT 1 FROM t2 AS a2 UNION ALL (SELECT (min(1) IS NULL) FROM t2 AS a8 GROUP BY a8.c_int ORDER BY 1 LIMIT 2);
