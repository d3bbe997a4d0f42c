-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: execution
-- what: the query gives 2 rows on the plain tables and 0 on the equivalent side
-- why: the subquery has a second row, so EXISTS is true; with subquery_to_derived it is false
-- builders: none
-- blame: subquery_to_derived (changes the base answer)
-- wrong side: equivalent
--   The base side ran 21 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with every switch off and subquery_to_derived off.
--   The equivalent side ran 21 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the WHERE clause evaluated in the select list and the identity exists.
--   On sqlite 3.54.1 and duckdb v2.0.0, the query gives the base side's answer.
-- test format: mysqltest
-- object:
--   base t0
-- base answer: 2 rows
--   * | 1 |
--   * | 1 |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t0 (c_int2 INT);
INSERT INTO t0 VALUES (1), (1);
-- [query]
SELECT 1 FROM t0 AS t1 WHERE (EXISTS (SELECT 1 FROM t0 AS a0 LIMIT 4 OFFSET 1));
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0 (c_int2 INT);
INSERT INTO t0 VALUES (1), (1);
SET optimizer_switch = 'subquery_to_derived=on';
-- [query]
SELECT 1 FROM t0 AS t1 WHERE (EXISTS (SELECT 1 FROM t0 AS a0 LIMIT 4 OFFSET 1));
