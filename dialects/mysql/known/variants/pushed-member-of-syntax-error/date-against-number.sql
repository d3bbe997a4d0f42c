-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: error
-- oracle: object
-- what: a statement fails on the equivalent side: 1064 You have an error in your SQL syntax; check the manual that corresponds to your MySQL server version for the right syntax to use near '<not>((`eqgen`.`t1`.`c_date` <> '0000-00-00'))' at line 1
-- why: the query is valid; the syntax error is in the text that the optimiser writes when it pushes the condition down
-- error: 1064 You have an error in your SQL syntax; check the manual that corresponds to your MySQL server version for the right syntax to use near '<not>((`eqgen`.`t1`.`c_date` <> '0000-00-00'))' at line 1
-- builders: union-empty
-- blame: derived_condition_pushdown (changes the equivalent answer)
-- wrong side: equivalent
--   The other side runs the same statements without an error.
-- test format: mysqltest
-- object:
--   union-empty t1
--     base t1__base
-- base answer: 0 rows
-- equivalent answer: error: 1064 You have an error in your SQL syntax; check the manual that corresponds to your MySQL server version for the right syntax to use near '<not>((`eqgen`.`t1`.`c_date` <> '0000-00-00'))' at line 1
-- [base]
CREATE TABLE t1 (c_date DATE);
-- [query]
SELECT 1 FROM t1 WHERE (t1.c_date = ALL (SELECT 0));
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1__base (c_date DATE);
CREATE TABLE t1__1 (c_date DATE);
CREATE VIEW t1 AS SELECT c_date FROM t1__base UNION ALL SELECT c_date FROM t1__1;
-- [query]
SELECT 1 FROM t1 WHERE (t1.c_date = ALL (SELECT 0));
