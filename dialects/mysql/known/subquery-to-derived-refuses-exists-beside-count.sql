-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: error
-- oracle: execution
-- what: the engine raises an error on the equivalent side
-- why: the query is valid, and the transformation makes a column that it then refuses as not aggregated
-- error: 1140 In aggregated query without GROUP BY, expression #2 of SELECT list contains nonaggregated column 'derived_1_2.Name_exp_1'; this is incompatible with sql_mode=only_full_group_by
-- builders: none
-- blame: none
-- plan: +no-plan
--   base:
--   * -> Count rows in a1
--   * -> Select #2 (subquery in projection; run only once)
--   *     -> Limit: 1 row(s)  (cost=0.35 rows=1)
--   *         -> Table scan on a2  (cost=0.35 rows=1)
--   equivalent: none
-- wrong side: equivalent
--   the other side runs the same statements
-- test format: mysqltest
-- object:
--   base t1
-- base answer: 1 row
--     | 0 | 1 |
-- equivalent answer: physical: 1140 In aggregated query without GROUP BY, expression #2 of SELECT list contains nonaggregated column 'derived_1_2.Name_exp_1'; this is incompatible with sql_mode=only_full_group_by
-- [base]
CREATE TABLE t1 (c_int INT);
-- [query]
SELECT count(*), (NOT EXISTS (SELECT 1 FROM t1 AS a2)) FROM t1 AS a1;
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_int INT);
SET optimizer_switch = 'subquery_to_derived=on';
-- [query]
SELECT count(*), (NOT EXISTS (SELECT 1 FROM t1 AS a2)) FROM t1 AS a1;
