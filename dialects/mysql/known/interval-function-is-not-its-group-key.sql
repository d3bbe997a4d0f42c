-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: error
-- oracle: object
-- what: a statement fails on the plain tables: 1055 Expression #1 of SELECT list is not in GROUP BY clause and contains nonaggregated column 'eqgen.t1.c_int' which is not functionally dependent on columns in GROUP BY clause; this is incompatible with sql_mode=only_full_group_by
-- why: the output is the same expression as the GROUP BY key, yet it is refused as not grouped
-- error: 1055 Expression #1 of SELECT list is not in GROUP BY clause and contains nonaggregated column 'eqgen.t1.c_int' which is not functionally dependent on columns in GROUP BY clause; this is incompatible with sql_mode=only_full_group_by
-- builders: unique-index
-- blame: none
-- wrong side: base
--   The other side runs the same statements without an error.
-- test format: mysqltest
-- object:
--   unique-index t1
--     base t1__base
-- base answer: physical: 1055 Expression #1 of SELECT list is not in GROUP BY clause and contains nonaggregated column 'eqgen.t1.c_int' which is not functionally dependent on columns in GROUP BY clause; this is incompatible with sql_mode=only_full_group_by
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t1 (c_int INT, c_int5 INT);
-- [query]
SELECT interval(t1.c_int, 0, 2, 10) FROM t1 WHERE (t1.c_int5 = 1) GROUP BY interval(t1.c_int, 0, 2, 10);
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_int INT, c_int5 INT);
CREATE UNIQUE INDEX t1__1 ON t1 (c_int5);
-- [query]
SELECT interval(t1.c_int, 0, 2, 10) FROM t1 WHERE (t1.c_int5 = 1) GROUP BY interval(t1.c_int, 0, 2, 10);
