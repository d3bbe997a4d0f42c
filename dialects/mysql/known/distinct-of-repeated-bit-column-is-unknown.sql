-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: error
-- oracle: execution
-- what: a statement fails on the plain tables: 1054 Unknown column 'a0.v0' in 'field list'
-- why: a valid query that selects a BIT column twice under DISTINCT is refused when the derived table under it is merged
-- error: 1054 Unknown column 'a0.v0' in 'field list'
-- builders: none
-- blame: derived_merge (changes the base answer)
-- wrong side: base
--   The other side runs the same statements without an error.
-- test format: mysqltest
-- object:
--   base t1
-- base answer: error: 1054 Unknown column 'a0.v0' in 'field list'
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t1 (c_bit BIT(8));
-- [query]
SELECT a0.v0 FROM (SELECT DISTINCT t1.c_bit AS v0, t1.c_bit AS v1 FROM (SELECT t1.c_bit AS c_bit FROM t1) AS t1) AS a0;
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_bit BIT(8));
SET optimizer_switch = 'derived_merge=off';
-- [query]
SELECT a0.v0 FROM (SELECT DISTINCT t1.c_bit AS v0, t1.c_bit AS v1 FROM (SELECT t1.c_bit AS c_bit FROM t1) AS t1) AS a0;
