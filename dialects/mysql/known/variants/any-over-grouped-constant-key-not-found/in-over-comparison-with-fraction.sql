-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: error
-- oracle: object
-- what: a statement fails on both sides: 1815 Internal error: Key not found
-- why: a valid query on an empty table raises an internal error when its subquery is stored
-- error: 1815 Internal error: Key not found
-- builders: none
-- blame: materialization (changes the base and the equivalent answer), semijoin (changes the base and the equivalent answer)
-- wrong side: both
--   Both sides crash or have an internal error, which is always a bug.
-- test format: mysqltest
-- object:
--   base t
-- base answer: internal: 1815 Internal error: Key not found
-- equivalent answer: internal: 1815 Internal error: Key not found
-- [base]
CREATE TABLE t (c_int INT);
-- [query]
SELECT 1 FROM (SELECT 1 AS c_int2 FROM t AS t__base LIMIT 100000000) AS a WHERE (a.c_int2 IN (SELECT (a6.c_int = 2.50) FROM t AS a6));
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t (c_int INT);
-- [query]
SELECT 1 FROM (SELECT 1 AS c_int2 FROM t AS t__base LIMIT 100000000) AS a WHERE (a.c_int2 IN (SELECT (a6.c_int = 2.50) FROM t AS a6));
