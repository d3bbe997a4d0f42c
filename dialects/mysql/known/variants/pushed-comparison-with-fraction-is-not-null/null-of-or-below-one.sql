-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: execution
-- what: the query gives 1 row on the plain tables and 0 on the equivalent side
-- why: NULL < 1 is NULL, so no row passes; pushed into the derived table, the comparison is folded to true
-- builders: none
-- blame: derived_condition_pushdown (changes the base answer)
-- wrong side: base
--   The base side ran 18 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with every switch off and derived_condition_pushdown off.
--   The equivalent side ran 18 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   On sqlite 3.54.1 and duckdb v2.0.0, the query gives the equivalent side's answer.
-- test format: mysqltest
-- base answer: 1 row
--   * | NULL |
-- equivalent answer: 0 rows
-- [base]
-- [query]
SELECT a0.v1 FROM (SELECT (NULL OR NULL) AS v1) AS a0 WHERE (a0.v1 < 1);
-- [reset]
-- [equivalent]
SET optimizer_switch = 'derived_condition_pushdown=off';
-- [query]
SELECT a0.v1 FROM (SELECT (NULL OR NULL) AS v1) AS a0 WHERE (a0.v1 < 1);
