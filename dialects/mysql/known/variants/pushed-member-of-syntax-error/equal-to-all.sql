-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: error
-- oracle: object
-- what: a statement fails on the equivalent side: 1064 You have an error in your SQL syntax; check the manual that corresponds to your MySQL server version for the right syntax to use near '<not>((`eqgen`.`t`.`c_int` <> if(NULL,' ','b')))' at line 1
-- why: the query is valid; the syntax error is in the text that the optimiser writes when it pushes the condition into the view
-- error: 1064 You have an error in your SQL syntax; check the manual that corresponds to your MySQL server version for the right syntax to use near '<not>((`eqgen`.`t`.`c_int` <> if(NULL,' ','b')))' at line 1
-- builders: union-empty
-- blame: derived_condition_pushdown (changes the equivalent answer)
-- wrong side: equivalent
--   The other side runs the same statements without an error.
-- test format: mysqltest
-- object:
--   union-empty t
--     base t__base
-- base answer: 0 rows
-- equivalent answer: error: 1064 You have an error in your SQL syntax; check the manual that corresponds to your MySQL server version for the right syntax to use near '<not>((`eqgen`.`t`.`c_int` <> if(NULL,' ','b')))' at line 1
-- [base]
CREATE TABLE t (c_int INT);
-- [query]
SELECT 1 FROM t WHERE (t.c_int = ALL (SELECT if(NULL, ' ', 'b')));
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t__base (c_int INT);
CREATE TABLE t__1 (c_int INT);
CREATE VIEW t AS SELECT c_int FROM t__base UNION ALL SELECT c_int FROM t__1;
-- [query]
SELECT 1 FROM t WHERE (t.c_int = ALL (SELECT if(NULL, ' ', 'b')));
