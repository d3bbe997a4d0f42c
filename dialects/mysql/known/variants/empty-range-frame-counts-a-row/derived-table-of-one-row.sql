-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: execution
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: the frame lies beyond the only row, so the count is 0
-- builders: none
-- blame: subquery_to_derived (changes the base answer)
-- wrong side: base
--   The base side ran 17 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 17 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   On sqlite 3.54.1 and duckdb v2.0.0, the query gives the equivalent side's answer.
-- test format: mysqltest
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 1 row
--   * | 0 |
-- [base]
-- [query]
SELECT count(*) OVER (ORDER BY a0.v0 RANGE BETWEEN 1 FOLLOWING AND 4 FOLLOWING) FROM (SELECT 1 AS v0) AS a0;
-- [reset]
-- [equivalent]
SET optimizer_switch = 'subquery_to_derived=on';
-- [query]
SELECT count(*) OVER (ORDER BY a0.v0 RANGE BETWEEN 1 FOLLOWING AND 4 FOLLOWING) FROM (SELECT 1 AS v0) AS a0;
