-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: execution
-- what: the query gives 1 row on the plain tables and 0 on the equivalent side
-- why: for the row 1 the subquery is empty, so ALL is true; with subquery_to_derived it is not
-- builders: none
-- blame: subquery_to_derived (changes the base answer)
-- wrong side: equivalent
--   The base side ran 24 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 24 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the WHERE clause evaluated in the select list and the identity exists.
-- test format: mysqltest
-- object:
--   base t1
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t1 (c_int INT);
INSERT INTO t1 VALUES (8), (1);
-- [query]
SELECT a0.c_int FROM t1 AS a0 WHERE (NULL OR (EXISTS (SELECT 1 FROM t1 AS a1 WHERE ((1 < ALL (SELECT 1 FROM t1 AS a2 WHERE (1 < a0.c_int))) AND TRUE))));
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_int INT);
INSERT INTO t1 VALUES (8), (1);
SET optimizer_switch = 'subquery_to_derived=on';
-- [query]
SELECT a0.c_int FROM t1 AS a0 WHERE (NULL OR (EXISTS (SELECT 1 FROM t1 AS a1 WHERE ((1 < ALL (SELECT 1 FROM t1 AS a2 WHERE (1 < a0.c_int))) AND TRUE))));
