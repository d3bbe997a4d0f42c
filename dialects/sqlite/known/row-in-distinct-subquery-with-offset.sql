-- eqgen finding, format 1
-- engine: sqlite
-- version: 3.54.1
-- kind: wrong-rows
-- what: the query gives 2 rows on the plain tables and 0 on the equivalent side
-- why: the offset leaves (1, 1, 1), which two rows match; with the index none does
-- builders: index
-- blame: none
-- object:
--   index t0
--     base t0__base
-- base answer: 2 rows
--   * | 1 |
--   * | 1 |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t0 (c_int INTEGER, c_int2 INTEGER);
INSERT INTO t0 VALUES (1, 1), (0, 1), (1, 0);
-- [query]
SELECT 1 FROM t0 AS a0 WHERE ((1, a0.c_int2, 1) IN (SELECT DISTINCT a2.c_int, a2.c_int2, 1 FROM t0 AS a2 ORDER BY 2, 1 LIMIT 4 OFFSET 2));
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0 (c_int INTEGER, c_int2 INTEGER);
INSERT INTO t0 VALUES (1, 1), (0, 1), (1, 0);
CREATE INDEX t0__1 ON t0 (c_int2);
-- [query]
SELECT 1 FROM t0 AS a0 WHERE ((1, a0.c_int2, 1) IN (SELECT DISTINCT a2.c_int, a2.c_int2, 1 FROM t0 AS a2 ORDER BY 2, 1 LIMIT 4 OFFSET 2));
