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
--   base t3
-- base answer: crash: the server died
-- equivalent answer: error: not run
-- [base]
CREATE TABLE t3 (c_int INT);
-- [query]
SELECT 1 FROM t3 AS a1 WHERE NULL GROUP BY a1.c_int HAVING (EXISTS (SELECT a1.c_int FROM t3 AS a3 WHERE (a1.c_int = 1)));
-- [reset]
DROP TABLE t3;
-- [equivalent]
CREATE TABLE t3 (c_int INT);
-- [query]
SELECT 1 FROM t3 AS a1 WHERE NULL GROUP BY a1.c_int HAVING (EXISTS (SELECT a1.c_int FROM t3 AS a3 WHERE (a1.c_int = 1)));
