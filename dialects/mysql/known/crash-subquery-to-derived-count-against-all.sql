-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: crash
-- oracle: execution
-- what: the engine crashes on the equivalent side
-- why: a valid query on an empty table ends the server
-- error: the server died
-- builders: none
-- blame: subquery_to_derived (changes the base answer)
-- wrong side: equivalent
--   no statement may end so
-- test format: mysqltest
-- object:
--   base t1
-- base answer: 0 rows
-- equivalent answer: crash: the server died
-- [base]
CREATE TABLE t1 (c_int INT);
-- [query]
SELECT (count(*) < ALL (SELECT 1 FROM t1 AS a1)) FROM t1 AS a0 GROUP BY a0.c_int;
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_int INT);
SET optimizer_switch = 'subquery_to_derived=on';
-- [query]
SELECT (count(*) < ALL (SELECT 1 FROM t1 AS a1)) FROM t1 AS a0 GROUP BY a0.c_int;
