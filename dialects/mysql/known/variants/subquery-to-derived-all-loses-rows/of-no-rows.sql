-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: execution
-- what: the query gives 1 row on the plain tables and 0 on the equivalent side
-- why: NULL > ALL of a row is NULL, and ALL of no rows is true; with subquery_to_derived the test gives something else
-- builders: none
-- blame: subquery_to_derived (changes the base answer)
-- wrong side: unknown
--   The base side ran 21 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with every switch off and subquery_to_derived off.
--   The equivalent side ran 21 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the WHERE clause evaluated in the select list.
-- test format: mysqltest
-- object:
--   base t
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t (c_int INT);
INSERT INTO t VALUES (1);
-- [query]
SELECT 1 FROM t AS a1 WHERE (NULL OR (1 = ALL (SELECT 1 FROM t AS a2 WHERE NULL)));
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t (c_int INT);
INSERT INTO t VALUES (1);
SET optimizer_switch = 'subquery_to_derived=on';
-- [query]
SELECT 1 FROM t AS a1 WHERE (NULL OR (1 = ALL (SELECT 1 FROM t AS a2 WHERE NULL)));
