-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: error
-- oracle: execution
-- what: the engine raises an error on the equivalent side
-- why: the query is valid; the column that is refused is the optimiser's own
-- error: 1055 Expression #1 of SELECT list is not in GROUP BY clause and contains nonaggregated column 'derived_1_2.Name_exp_1' which is not functionally dependent on columns in GROUP BY clause; this is incompatible with sql_mode=only_full_group_by
-- builders: none
-- blame: subquery_to_derived (changes the base answer)
-- plan: +no-plan
--   base:
--   * -> Filter: (count(0) = 1)
--   *     -> Table scan on <temporary>
--   *         -> Aggregate using temporary table
--   *             -> Table scan on a0  (cost=0.35 rows=1)
--   * -> Select #2 (subquery in projection; run only once)
--   *     -> Limit: 1 row(s)  (cost=0.35 rows=1)
--   *         -> Table scan on a1  (cost=0.35 rows=1)
--   equivalent: none
-- wrong side: equivalent
--   the other side runs the same statements
-- test format: mysqltest
-- object:
--   base t
-- base answer: 0 rows
-- equivalent answer: physical: 1055 Expression #1 of SELECT list is not in GROUP BY clause and contains nonaggregated column 'derived_1_2.Name_exp_1' which is not functionally dependent on columns in GROUP BY clause; this is incompatible with sql_mode=only_full_group_by
-- [base]
CREATE TABLE t (c_int INT);
-- [query]
SELECT (NOT EXISTS (SELECT 1 FROM t AS a1)) FROM t AS a0 GROUP BY a0.c_int HAVING (count(*) = 1);
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t (c_int INT);
SET optimizer_switch = 'subquery_to_derived=on';
-- [query]
SELECT (NOT EXISTS (SELECT 1 FROM t AS a1)) FROM t AS a0 GROUP BY a0.c_int HAVING (count(*) = 1);
