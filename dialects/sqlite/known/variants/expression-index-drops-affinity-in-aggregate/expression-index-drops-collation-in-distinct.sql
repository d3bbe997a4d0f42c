-- eqgen finding, format 1
-- engine: sqlite
-- version: 3.54.1
-- kind: wrong-rows
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: unary plus keeps a column's collation, so under RTRIM 'c' and 'c ' are one value; with the index they count as two
-- builders: expression-index
-- blame: none
-- object:
--   expression-index t1
--     base t1__base
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 1 row
--   * | 2 |
-- [base]
CREATE TABLE t1 (c_rtrim2 TEXT COLLATE RTRIM);
INSERT INTO t1 VALUES ('c'), ('c ');
-- [query]
SELECT count(DISTINCT (+ t1.c_rtrim2)) FROM t1 GROUP BY (+ t1.c_rtrim2);
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_rtrim2 TEXT COLLATE RTRIM);
INSERT INTO t1 VALUES ('c'), ('c ');
CREATE INDEX t1__1 ON t1 (((+ c_rtrim2)));
-- [query]
SELECT count(DISTINCT (+ t1.c_rtrim2)) FROM t1 GROUP BY (+ t1.c_rtrim2);
