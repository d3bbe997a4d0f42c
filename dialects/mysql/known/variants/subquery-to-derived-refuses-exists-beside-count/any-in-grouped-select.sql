-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: error
-- oracle: execution
-- what: a statement fails on the equivalent side: 1055 Expression #2 of SELECT list is not in GROUP BY clause and contains nonaggregated column 'derived_1_2.Name_exp_1' which is not functionally dependent on columns in GROUP BY clause; this is incompatible with sql_mode=only_full_group_by
-- why: the query is valid, and the transformation makes a column that it then refuses as not aggregated
-- error: 1055 Expression #2 of SELECT list is not in GROUP BY clause and contains nonaggregated column 'derived_1_2.Name_exp_1' which is not functionally dependent on columns in GROUP BY clause; this is incompatible with sql_mode=only_full_group_by
-- builders: none
-- blame: none
-- wrong side: equivalent
--   The other side runs the same statements without an error.
-- test format: mysqltest
-- object:
--   base t2
-- base answer: 0 rows
-- equivalent answer: physical: 1055 Expression #2 of SELECT list is not in GROUP BY clause and contains nonaggregated column 'derived_1_2.Name_exp_1' which is not functionally dependent on columns in GROUP BY clause; this is incompatible with sql_mode=only_full_group_by
-- [base]
CREATE TABLE t2 (c_int INT);
-- [query]
SELECT a0.c_int, (1 > ANY (SELECT 1 FROM t2 AS a1)) FROM t2 AS a0 GROUP BY a0.c_int;
-- [reset]
DROP TABLE t2;
-- [equivalent]
CREATE TABLE t2 (c_int INT);
SET optimizer_switch = 'subquery_to_derived=on';
-- [query]
SELECT a0.c_int, (1 > ANY (SELECT 1 FROM t2 AS a1)) FROM t2 AS a0 GROUP BY a0.c_int;
