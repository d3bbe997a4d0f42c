-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: error
-- oracle: execution
-- what: a statement fails on the equivalent side: 1060 Duplicate column name 'count(DISTINCT concat('c ', 'c '), 1)'
-- why: a select list may repeat an expression; the optimiser's own derived table is what refuses it
-- error: 1060 Duplicate column name 'count(DISTINCT concat('c ', 'c '), 1)'
-- builders: none
-- blame: none
-- wrong side: equivalent
--   The other side runs the same statements without an error.
-- test format: mysqltest
-- object:
--   base t
-- base answer: 1 row
--     | 0 | 0 | 0 |
-- equivalent answer: error: 1060 Duplicate column name 'count(DISTINCT concat('c ', 'c '), 1)'
-- [base]
CREATE TABLE t (c_int INT);
-- [query]
SELECT count(DISTINCT concat('c ', 'c '), 1), count(DISTINCT concat('c ', 'c '), 1), (SELECT count(*) FROM t AS a5) FROM t AS a0;
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t (c_int INT);
SET optimizer_switch = 'subquery_to_derived=on';
-- [query]
SELECT count(DISTINCT concat('c ', 'c '), 1), count(DISTINCT concat('c ', 'c '), 1), (SELECT count(*) FROM t AS a5) FROM t AS a0;
