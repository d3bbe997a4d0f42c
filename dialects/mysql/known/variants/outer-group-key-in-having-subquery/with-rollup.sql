-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: error
-- oracle: object
-- what: a statement fails on the equivalent side: 1055 Expression #1 of SELECT list is not in GROUP BY clause and contains nonaggregated column 'eqgen.a1.c_int' which is not functionally dependent on columns in GROUP BY clause; this is incompatible with sql_mode=only_full_group_by
-- why: a key of the outer GROUP BY is a constant in the subquery; over a view it is refused as not grouped
-- error: 1055 Expression #1 of SELECT list is not in GROUP BY clause and contains nonaggregated column 'eqgen.a1.c_int' which is not functionally dependent on columns in GROUP BY clause; this is incompatible with sql_mode=only_full_group_by
-- builders: view
-- blame: derived_merge (changes the equivalent answer)
-- wrong side: equivalent
--   The other side runs the same statements without an error.
-- test format: mysqltest
-- object:
--   view t0
--     base t0__base
-- base answer: 0 rows
-- equivalent answer: physical: 1055 Expression #1 of SELECT list is not in GROUP BY clause and contains nonaggregated column 'eqgen.a1.c_int' which is not functionally dependent on columns in GROUP BY clause; this is incompatible with sql_mode=only_full_group_by
-- [base]
CREATE TABLE t0 (c_int INT);
-- [query]
SELECT 1 FROM t0 AS a1 GROUP BY a1.c_int HAVING (1 = ALL (SELECT a1.c_int FROM t0 AS a2 GROUP BY a2.c_int WITH ROLLUP));
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0__base (c_int INT);
CREATE VIEW t0 AS SELECT c_int FROM t0__base;
-- [query]
SELECT 1 FROM t0 AS a1 GROUP BY a1.c_int HAVING (1 = ALL (SELECT a1.c_int FROM t0 AS a2 GROUP BY a2.c_int WITH ROLLUP));
