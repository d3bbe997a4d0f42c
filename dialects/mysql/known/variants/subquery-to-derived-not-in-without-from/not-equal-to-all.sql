-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: execution
-- what: the query gives 1 row on the plain tables and 0 on the equivalent side
-- why: 1 <> ALL (SELECT 1) is false; with subquery_to_derived it is true
-- builders: none
-- blame: subquery_to_derived (changes the base answer)
-- wrong side: unknown
--   The base side ran 20 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with every switch off and subquery_to_derived off.
--   The equivalent side ran 20 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the WHERE clause evaluated in the select list.
-- test format: mysqltest
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 0 rows
-- [base]
-- [query]
SELECT 1 FROM (SELECT 1 AS v0) AS a0 WHERE (1 <> ALL (SELECT 1 WHERE TRUE));
-- [reset]
-- [equivalent]
SET optimizer_switch = 'subquery_to_derived=on';
-- [query]
SELECT 1 FROM (SELECT 1 AS v0) AS a0 WHERE (1 <> ALL (SELECT 1 WHERE TRUE));
