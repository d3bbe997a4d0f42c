-- eqgen finding, format 2
-- engine: mariadb
-- version: 10.11.19-MariaDB-0+deb12u1
-- kind: wrong-rows
-- oracle: object
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: the key of the total row is NULL
-- builders: view
-- blame: none
-- plan: none
--   base:
--     1 | SIMPLE | t0 | ALL | NULL | NULL | NULL | NULL | 1 | Using filesort
--   equivalent:
--     1 | SIMPLE | t0__base | ALL | NULL | NULL | NULL | NULL | 1 | Using filesort
-- wrong side: equivalent
--   the base side keeps its answer in 24 other ways
--   the equivalent side keeps its answer in 26 other ways
--   of 10 other objects, 8 give the base answer and 2 the equivalent one
-- test format: mysqltest
-- object:
--   view t0
--     base t0__base
-- base answer: 2 rows
--     | 1    |
--   * | NULL |
-- equivalent answer: 2 rows
--     | 1 |
--   * | 1 |
-- [base]
CREATE TABLE t0 (c_int3 INT);
INSERT INTO t0 VALUES (1);
-- [query]
SELECT (1 = t0.c_int3) FROM t0 GROUP BY (1 = t0.c_int3) WITH ROLLUP;
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0__base (c_int3 INT);
INSERT INTO t0__base VALUES (1);
CREATE VIEW t0 AS SELECT c_int3 FROM t0__base;
-- [query]
SELECT (1 = t0.c_int3) FROM t0 GROUP BY (1 = t0.c_int3) WITH ROLLUP;
