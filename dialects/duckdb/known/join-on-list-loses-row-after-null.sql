-- eqgen finding, format 1
-- engine: duckdb
-- version: v0.10.0
-- kind: wrong-rows
-- what: the query gives 1 row on the plain tables and 0 on the equivalent side
-- why: (1, [1, 2]) is in both tables, so the join has a row; through the view it has none. Found on 0.10.0, and the same on 2.0.0
-- builders: constant-column
-- blame: filter_pushdown (changes the equivalent answer)
-- intermittent: it does not show on every run
-- object:
--   base t0
--   constant-column t1
--     base t1__base
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t0 (c_int INTEGER, c_list INTEGER[]);
INSERT INTO t0 VALUES (1, [1, 2]);
CREATE TABLE t1 (c_int INTEGER, c_list INTEGER[]);
INSERT INTO t1 VALUES (1, NULL), (1, [1, 2]);
-- [query]
SELECT 1 FROM t0 NATURAL JOIN t1 WHERE (1 = t0.c_int) GROUP BY c_list;
-- [reset]
DROP TABLE t0;
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t0 (c_int INTEGER, c_list INTEGER[]);
INSERT INTO t0 VALUES (1, [1, 2]);
CREATE TABLE t1__base (c_int INTEGER, c_list INTEGER[]);
INSERT INTO t1__base VALUES (1, NULL), (1, [1, 2]);
CREATE VIEW t1 AS SELECT CAST(1 AS INTEGER) AS c_int, c_list AS c_list FROM t1__base;
-- [query]
SELECT 1 FROM t0 NATURAL JOIN t1 WHERE (1 = t0.c_int) GROUP BY c_list;
