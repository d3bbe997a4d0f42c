-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: error
-- oracle: object
-- what: a statement fails on the equivalent side: 1064 You have an error in your SQL syntax; check the manual that corresponds to your MySQL server version for the right syntax to use near '<not>((`a`.`c_date2` <> DATE'1999-12-31')) or <not>((`a`.`c_date2` <> DATE'1999-' at line 1
-- why: the query is valid, as the plain table shows; the syntax error is in the text that the optimiser writes when it pushes the condition into the view
-- error: 1064 You have an error in your SQL syntax; check the manual that corresponds to your MySQL server version for the right syntax to use near '<not>((`a`.`c_date2` <> DATE'1999-12-31')) or <not>((`a`.`c_date2` <> DATE'1999-' at line 1
-- builders: key-mod-split
-- blame: derived_condition_pushdown (changes the equivalent answer)
-- wrong side: equivalent
--   The other side runs the same statements without an error.
-- test format: mysqltest
-- base answer: 0 rows
-- equivalent answer: error: 1064 You have an error in your SQL syntax; check the manual that corresponds to your MySQL server version for the right syntax to use near '<not>((`a`.`c_date2` <> DATE'1999-12-31')) or <not>((`a`.`c_date2` <> DATE'1999-' at line 1
-- [base]
CREATE TABLE t1 (c_date2 DATE);
-- [query]
SELECT 1 FROM t1 WHERE ((t1.c_date2 = ALL (SELECT DATE '1999-12-31')) OR (t1.c_date2 = ALL (SELECT DATE '1999-12-31')));
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1__1 (c_date2 DATE);
CREATE VIEW t1 AS SELECT c_date2 FROM (SELECT c_date2 FROM t1__1 UNION ALL SELECT c_date2 FROM t1__1) a;
-- [query]
SELECT 1 FROM t1 WHERE ((t1.c_date2 = ALL (SELECT DATE '1999-12-31')) OR (t1.c_date2 = ALL (SELECT DATE '1999-12-31')));
