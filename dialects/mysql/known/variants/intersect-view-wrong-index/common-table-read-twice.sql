-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: error
-- oracle: object
-- what: a statement fails on both sides: 1030 Got error 124 - 'Wrong index given to function' from storage engine
-- why: a valid query on an INTERSECT or an EXCEPT fails with an error from the storage engine
-- error: 1030 Got error 124 - 'Wrong index given to function' from storage engine
-- builders: none
-- blame: hash_set_operations (changes the base and the equivalent answer)
-- wrong side: both
--   Both sides crash or have an internal error, which is always a bug.
-- test format: mysqltest
-- object:
--   base t
-- base answer: internal: 1030 Got error 124 - 'Wrong index given to function' from storage engine
-- equivalent answer: internal: 1030 Got error 124 - 'Wrong index given to function' from storage engine
-- [base]
CREATE TABLE t (c_date DATE, c_date2 DATE);
-- [query]
WITH w0 AS (SELECT a0.c_date AS v0 FROM t AS a0 EXCEPT SELECT a1.c_date2 FROM t AS a1) SELECT 1 FROM w0 AS a2 UNION ALL SELECT 1 FROM w0 AS a3 WHERE (a3.v0 IS NULL);
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t (c_date DATE, c_date2 DATE);
-- [query]
WITH w0 AS (SELECT a0.c_date AS v0 FROM t AS a0 EXCEPT SELECT a1.c_date2 FROM t AS a1) SELECT 1 FROM w0 AS a2 UNION ALL SELECT 1 FROM w0 AS a3 WHERE (a3.v0 IS NULL);
