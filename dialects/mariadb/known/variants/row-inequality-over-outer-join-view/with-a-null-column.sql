-- eqgen finding, format 2
-- engine: mariadb
-- version: 10.11.19-MariaDB-0+deb12u1
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 1 row on the plain tables and 0 on the equivalent side
-- why: 1 <> 0 makes the rows unequal, whatever the NULL is
-- builders: null-by-missing-row
-- blame: none
-- plan: +bnl +buffer +flat +join
--   base:
--   * 1 | SIMPLE | t0 | ALL | NULL | NULL | NULL | NULL | 1 | Using where
--   equivalent:
--   * 1 | SIMPLE | a | ALL | NULL | NULL | NULL | NULL | 1 |
--   * 1 | SIMPLE | t0__1 | ALL | NULL | NULL | NULL | NULL | 1 | Using where; Using join buffer (flat, BNL join)
-- wrong side: equivalent
--   the base side keeps its answer in 28 other ways
--   the equivalent side gives the base answer with: the rows of FROM stored first; the WHERE clause evaluated in the select list; identity hidden-test
--   the equivalent side keeps its answer in 25 other ways
-- test format: mysqltest
-- object:
--   null-by-missing-row t0
-- base answer: 1 row
--   * | NULL |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t0 (c_int INT);
INSERT INTO t0 VALUES (NULL);
-- [query]
SELECT t0.c_int FROM t0 WHERE ((1, 1) <> (t0.c_int, 0));
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0__1 (k BIGINT, c_int INT);
INSERT INTO t0__1 VALUES (1, NULL);
CREATE VIEW t0 AS SELECT CAST(b.c_int AS SIGNED) AS c_int FROM t0__1 a LEFT JOIN (SELECT k, c_int FROM t0__1 WHERE c_int IS NOT NULL) b ON a.k = b.k;
-- [query]
SELECT t0.c_int FROM t0 WHERE ((1, 1) <> (t0.c_int, 0));
