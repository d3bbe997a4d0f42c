-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 1 row on the plain tables and 2 on the equivalent side
-- why: a ROLLUP over no rows has a total row on one of two equal relations, and none on the other
-- builders: union-empty
-- blame: derived_condition_pushdown (changes the equivalent answer), subquery_to_derived (changes the base answer)
-- wrong side: equivalent
--   The base side ran 16 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 16 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with every switch off and derived_condition_pushdown off.
-- test format: mysqltest
-- base answer: 1 row
--     | 1 |
-- equivalent answer: 2 rows
--     | 1 |
--   * | 1 |
-- [base]
CREATE TABLE t1 (c_int INT);
INSERT INTO t1 VALUES (1);
-- [query]
SELECT 1 FROM (SELECT 1 AS v0 FROM t1 AS a1 WHERE (a1.c_int < a1.c_int) GROUP BY a1.c_int WITH ROLLUP UNION ALL (SELECT 1 FROM t1 AS a2 LIMIT 1)) AS a0;
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1__base (c_int INT);
INSERT INTO t1__base VALUES (1);
CREATE TABLE t1__1 (c_int INT);
CREATE VIEW t1 AS SELECT c_int FROM t1__base UNION ALL SELECT 1 FROM t1__1;
-- [query]
SELECT 1 FROM (SELECT 1 AS v0 FROM t1 AS a1 WHERE (a1.c_int < a1.c_int) GROUP BY a1.c_int WITH ROLLUP UNION ALL (SELECT 1 FROM t1 AS a2 LIMIT 1)) AS a0;
