-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: execution
-- what: the query gives 2 rows on the plain tables and 0 on the equivalent side
-- why: NULL > ALL of a row is NULL, and ALL of no rows is true; with subquery_to_derived the test gives something else
-- builders: none
-- blame: subquery_to_derived (changes the base answer)
-- wrong side: base
--   The base side ran 18 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with every switch off and subquery_to_derived off.
--   The equivalent side ran 18 more times, each with an optimisation off or its query rewritten. Its answer never changed.
-- test format: mysqltest
-- object:
--   base t1
-- base answer: 2 rows
--   * | 1 |
--   * | 1 |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t1 (c_int4 INT);
INSERT INTO t1 VALUES (1);
-- [query]
WITH RECURSIVE w0 AS (SELECT 1 AS v0 FROM t1 AS a0 WHERE ((NULL > ALL (SELECT 1 FROM t1 AS a1)) IS NULL) UNION ALL SELECT (a2.v0 + 1) FROM w0 AS a2 WHERE (a2.v0 < 2)) SELECT 1 FROM w0 AS a4;
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_int4 INT);
INSERT INTO t1 VALUES (1);
SET optimizer_switch = 'subquery_to_derived=on';
-- [query]
WITH RECURSIVE w0 AS (SELECT 1 AS v0 FROM t1 AS a0 WHERE ((NULL > ALL (SELECT 1 FROM t1 AS a1)) IS NULL) UNION ALL SELECT (a2.v0 + 1) FROM w0 AS a2 WHERE (a2.v0 < 2)) SELECT 1 FROM w0 AS a4;
