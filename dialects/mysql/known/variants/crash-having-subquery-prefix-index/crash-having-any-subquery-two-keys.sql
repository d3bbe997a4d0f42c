-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: crash
-- oracle: object
-- what: the engine crashes on the equivalent side
-- why: a valid query ends the server
-- error: the server died
-- builders: index
-- blame: none
-- wrong side: equivalent
--   no statement may end so
-- test format: mysqltest
-- object:
--   index t0
--     base t0__base
-- base answer: 1 row
--     | 1 |
-- equivalent answer: crash: the server died
-- [base]
CREATE TABLE t0 (c_int INT, c_int2 INT);
INSERT INTO t0 VALUES (1, 1);
-- [query]
SELECT 1 FROM t0 AS a0 GROUP BY a0.c_int, a0.c_int2 HAVING (a0.c_int >= ANY (SELECT a1.c_int FROM t0 AS a1 WHERE (a0.c_int2 = 1)));
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0 (c_int INT, c_int2 INT);
INSERT INTO t0 VALUES (1, 1);
CREATE INDEX t0__1 ON t0 (c_int);
-- [query]
SELECT 1 FROM t0 AS a0 GROUP BY a0.c_int, a0.c_int2 HAVING (a0.c_int >= ANY (SELECT a1.c_int FROM t0 AS a1 WHERE (a0.c_int2 = 1)));
