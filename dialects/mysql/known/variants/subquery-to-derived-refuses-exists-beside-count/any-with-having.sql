-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: error
-- oracle: execution
-- what: a statement fails on the equivalent side: 1055 Expression #1 of SELECT list is not in GROUP BY clause and contains nonaggregated column 'derived_1_2.Name_exp_1' which is not functionally dependent on columns in GROUP BY clause; this is incompatible with sql_mode=only_full_group_by
-- why: the query is valid, and the transformation makes a column that it then refuses as not aggregated
-- error: 1055 Expression #1 of SELECT list is not in GROUP BY clause and contains nonaggregated column 'derived_1_2.Name_exp_1' which is not functionally dependent on columns in GROUP BY clause; this is incompatible with sql_mode=only_full_group_by
-- builders: none
-- blame: subquery_to_derived (changes the base answer)
-- wrong side: equivalent
--   The other side runs the same statements without an error.
-- test format: mysqltest
-- object:
--   base t3
-- base answer: 0 rows
-- equivalent answer: physical: 1055 Expression #1 of SELECT list is not in GROUP BY clause and contains nonaggregated column 'derived_1_2.Name_exp_1' which is not functionally dependent on columns in GROUP BY clause; this is incompatible with sql_mode=only_full_group_by
-- [base]
CREATE TABLE t3 (c_int INT);
-- [query]
SELECT (1 > ANY (SELECT 1 FROM t3 AS a0)) FROM t3 AS a1 GROUP BY a1.c_int HAVING (count(*) = 1);
-- [reset]
DROP TABLE t3;
-- [equivalent]
CREATE TABLE t3 (c_int INT);
SET optimizer_switch = 'subquery_to_derived=on';
-- [query]
SELECT (1 > ANY (SELECT 1 FROM t3 AS a0)) FROM t3 AS a1 GROUP BY a1.c_int HAVING (count(*) = 1);
