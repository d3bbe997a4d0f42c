-- eqgen finding, format 1
-- engine: sqlite
-- version: 3.54.1
-- kind: wrong-rows
-- what: the query gives 1 row on the plain tables and 2 on the equivalent side
-- why: t has one row, so the joins give one row; the view's own filter is not applied
-- builders: junk-filter, join-back
-- blame: none
-- object:
--   junk-filter t
--     join-back t__3
-- base answer: 1 row
--     | 1 |
-- equivalent answer: 2 rows
--     | 1 |
--   * | 1 |
-- [base]
CREATE TABLE t (c_int INTEGER);
INSERT INTO t VALUES (1);
-- [query]
SELECT 1 FROM t AS a0 JOIN t AS a1 ON 1 RIGHT JOIN t AS a2 ON 1 WHERE a1.c_int;
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t__base (c_int INTEGER);
INSERT INTO t__base VALUES (1);
CREATE TABLE t__1 (g BIGINT, c_int INTEGER);
INSERT INTO t__1 SELECT 1, c_int FROM t__base UNION ALL SELECT 0, c_int FROM t__base;
CREATE TABLE t__2 (k2 BIGINT, g BIGINT, c_int INTEGER);
INSERT INTO t__2 SELECT ROW_NUMBER() OVER (), g, c_int FROM t__1;
CREATE VIEW t__3 AS SELECT b.g, b.c_int FROM t__2 a LEFT JOIN t__2 b ON a.k2 = b.k2;
CREATE VIEW t AS SELECT c_int FROM t__3 WHERE g = 1;
-- [query]
SELECT 1 FROM t AS a0 JOIN t AS a1 ON 1 RIGHT JOIN t AS a2 ON 1 WHERE a1.c_int;
