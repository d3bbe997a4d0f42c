-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 0 rows on the plain tables and 1 on the equivalent side
-- why: DISTINCT is applied before HAVING, and keeps the row of a group that HAVING then removes
-- builders: rank-filter
-- blame: none
-- wrong side: base
--   The base side ran 21 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 21 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The query ran on 10 other objects with the same rows: 5 gave the base side's answer, and 4 the equivalent side's.
--   On sqlite 3.54.1 and duckdb v2.0.0, the query gives the equivalent side's answer.
-- test format: mysqltest
-- object:
--   rank-filter t0
--     base t0__base
-- base answer: 0 rows
-- equivalent answer: 1 row
--   * | 1 |
-- [base]
CREATE TABLE t0 (c_int INT);
INSERT INTO t0 VALUES (1), (NULL);
-- [query]
SELECT DISTINCT (count(*) = 1) FROM t0 GROUP BY t0.c_int HAVING (t0.c_int IS NULL);
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0__base (c_int INT);
INSERT INTO t0__base VALUES (1), (NULL);
CREATE VIEW t0 AS SELECT c_int FROM (SELECT c_int, ROW_NUMBER() OVER (ORDER BY c_int) AS n FROM t0__base) a WHERE n >= 1;
-- [query]
SELECT DISTINCT (count(*) = 1) FROM t0 GROUP BY t0.c_int HAVING (t0.c_int IS NULL);
