-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: each group has a row, so its count is 1; in a sorted arm of a UNION it is not
-- builders: rank-filter
-- blame: none
-- wrong side: unknown
--   The base side ran 16 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 16 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The query ran on 10 other objects with the same rows: 6 gave the base side's answer, and 1 the equivalent side's.
-- test format: mysqltest
-- base answer: 4 rows
--     | 1    | 1 | 1 |
--     | 1    | 1 | 1 |
--   * | NULL | 1 | 1 |
--   * | NULL | 1 | 1 |
-- equivalent answer: 4 rows
--     | 1 | 1 | 1 |
--     | 1 | 1 | 1 |
--   * | 0 | 1 | 1 |
--   * | 0 | 1 | 1 |
-- [base]
CREATE TABLE t (c_int INT);
INSERT INTO t VALUES (1), (0);
-- [query]
SELECT 1, 1, 1 FROM t AS a1 UNION ALL (SELECT nullif(count(*), a3.c_int), 1, 1 FROM t AS a3 GROUP BY a3.c_int ORDER BY 1 LIMIT 3);
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t__base (c_int INT);
INSERT INTO t__base VALUES (1), (0);
CREATE VIEW t AS SELECT c_int FROM (SELECT c_int, ROW_NUMBER() OVER (ORDER BY c_int) AS n FROM t__base) a WHERE n >= 1;
-- [query]
SELECT 1, 1, 1 FROM t AS a1 UNION ALL (SELECT nullif(count(*), a3.c_int), 1, 1 FROM t AS a3 GROUP BY a3.c_int ORDER BY 1 LIMIT 3);
