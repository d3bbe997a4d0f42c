-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: error
-- oracle: execution
-- what: the engine raises an error on the equivalent side
-- why: the query is valid; the column that is refused is the optimiser's own
-- error: 1140 In aggregated query without GROUP BY, expression #1 of SELECT list contains nonaggregated column 'derived_1_2.Name_exp_2'; this is incompatible with sql_mode=only_full_group_by
-- builders: none
-- blame: subquery_to_derived (changes the base answer)
-- plan: +no-plan
--   base:
--   * -> Aggregate: count(0)  (cost=0.58 rows=1)
--   *     -> Table scan on a4  (cost=0.35 rows=1)
--   * -> Select #2 (subquery in projection; dependent)
--   *     -> Limit: 1 row(s)  (cost=0.35 rows=1)
--   *         -> Filter: (<cache>(count(0)) <> 1)  (cost=0.35 rows=1)
--   *             -> Table scan on a6  (cost=0.35 rows=1)
--   equivalent: none
-- wrong side: equivalent
--   the other side runs the same statements
-- test format: mysqltest
-- object:
--   base t3
-- base answer: 1 row
--     | 1 |
-- equivalent answer: physical: 1140 In aggregated query without GROUP BY, expression #1 of SELECT list contains nonaggregated column 'derived_1_2.Name_exp_2'; this is incompatible with sql_mode=only_full_group_by
-- [base]
CREATE TABLE t3 (c_int2 INT);
-- [query]
SELECT (count(*) = ALL (SELECT 1 FROM t3 AS a6)) FROM t3 AS a4;
-- [reset]
DROP TABLE t3;
-- [equivalent]
CREATE TABLE t3 (c_int2 INT);
SET optimizer_switch = 'subquery_to_derived=on';
-- [query]
SELECT (count(*) = ALL (SELECT 1 FROM t3 AS a6)) FROM t3 AS a4;
