-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: error
-- oracle: object
-- what: a statement fails on the equivalent side: 1055 Expression #1 of PARTITION BY or ORDER BY clause of window '<unnamed window>' is not in GROUP BY clause and contains nonaggregated column 'eqgen.t__base.c_int' which is not functionally dependent on columns in GROUP BY clause; this is incompatible with sql_mode=only_full_group_by
-- why: the window sorts by the GROUP BY key, which is valid; over a view it is refused as not grouped
-- error: 1055 Expression #1 of PARTITION BY or ORDER BY clause of window '<unnamed window>' is not in GROUP BY clause and contains nonaggregated column 'eqgen.t__base.c_int' which is not functionally dependent on columns in GROUP BY clause; this is incompatible with sql_mode=only_full_group_by
-- builders: view
-- blame: derived_merge (changes the equivalent answer)
-- wrong side: equivalent
--   The other side runs the same statements without an error.
-- test format: mysqltest
-- object:
--   view t
--     base t__base
-- base answer: 1 row
--     | 1 |
-- equivalent answer: physical: 1055 Expression #1 of PARTITION BY or ORDER BY clause of window '<unnamed window>' is not in GROUP BY clause and contains nonaggregated column 'eqgen.t__base.c_int' which is not functionally dependent on columns in GROUP BY clause; this is incompatible with sql_mode=only_full_group_by
-- [base]
CREATE TABLE t (c_int INT);
-- [query]
SELECT 1 FROM (SELECT dense_rank() OVER (ORDER BY t.c_int) AS v2 FROM t GROUP BY t.c_int WITH ROLLUP) AS a2;
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t__base (c_int INT);
CREATE VIEW t AS SELECT c_int FROM t__base;
-- [query]
SELECT 1 FROM (SELECT dense_rank() OVER (ORDER BY t.c_int) AS v2 FROM t GROUP BY t.c_int WITH ROLLUP) AS a2;
