-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: the only row is ROLLUP's total, in which GROUPING is 1; on the plain table it is 0
-- builders: same-cast
-- blame: none
-- wrong side: unknown
--   The base side ran 19 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the rows of FROM and WHERE stored first and the WHERE clause evaluated in the select list.
--   The equivalent side ran 19 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the rows of FROM stored first and every switch off.
-- test format: mysqltest
-- base answer: 1 row
--   * | 0 |
-- equivalent answer: 1 row
--   * | 1 |
-- [base]
CREATE TABLE t0 (c_int2 INT, c_int INT);
-- [query]
SELECT GROUPING(t0.c_int2) FROM t0 WHERE (t0.c_int = 1.25) GROUP BY t0.c_int2 WITH ROLLUP;
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0__base (c_int INT);
CREATE VIEW t0 AS SELECT 1 AS c_int2, CAST(c_int AS SIGNED) AS c_int FROM t0__base;
-- [query]
SELECT GROUPING(t0.c_int2) FROM t0 WHERE (t0.c_int = 1.25) GROUP BY t0.c_int2 WITH ROLLUP;
