-- eqgen finding, format 2
-- engine: mariadb
-- version: 10.11.19-MariaDB-0+deb12u1
-- kind: crash
-- oracle: object
-- what: the engine crashes on the plain tables
-- why: a valid query on an empty table ends the server
-- error: the server died
-- builders: none
-- blame: none
-- wrong side: base
--   no statement may end so
-- test format: mysqltest
-- object:
--   base t1
-- base answer: crash: the server died
-- equivalent answer: error: not run
-- [base]
CREATE TABLE t1 (c_int INT);
-- [query]
SELECT 1 FROM t1 AS a0 WHERE NULL GROUP BY a0.c_int HAVING ((1, 1) IN (SELECT a0.c_int, 1 FROM t1 AS a2 WHERE (1 = a0.c_int)));
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_int INT);
-- [query]
SELECT 1 FROM t1 AS a0 WHERE NULL GROUP BY a0.c_int HAVING ((1, 1) IN (SELECT a0.c_int, 1 FROM t1 AS a2 WHERE (1 = a0.c_int)));
