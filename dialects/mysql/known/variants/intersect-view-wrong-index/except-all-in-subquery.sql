-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: error
-- oracle: object
-- what: a statement fails on the equivalent side: 1030 Got error 124 - 'Wrong index given to function' from storage engine
-- why: a valid query on an INTERSECT or an EXCEPT fails with an error from the storage engine
-- error: 1030 Got error 124 - 'Wrong index given to function' from storage engine
-- builders: except-all
-- blame: none
-- wrong side: equivalent
--   A crash or an internal error is always a bug.
-- test format: mysqltest
-- base answer: 1 row
--     | 0 |
-- equivalent answer: internal: 1030 Got error 124 - 'Wrong index given to function' from storage engine
-- [base]
CREATE TABLE t1 (c_int INT, c_int2 INT);
INSERT INTO t1 VALUES (1, 1);
-- [query]
SELECT (1 < ANY (SELECT count(*) FROM t1 AS a2 WHERE (a0.c_int = a2.c_int2) GROUP BY a2.c_int2)) FROM t1 AS a0;
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1__base (c_int INT, c_int2 INT);
INSERT INTO t1__base VALUES (1, 1);
CREATE TABLE t1__1 (c_int2 INT);
CREATE VIEW t1 AS SELECT c_int, c_int2 FROM t1__base EXCEPT ALL SELECT 1, 1 FROM t1__1;
-- [query]
SELECT (1 < ANY (SELECT count(*) FROM t1 AS a2 WHERE (a0.c_int = a2.c_int2) GROUP BY a2.c_int2)) FROM t1 AS a0;
