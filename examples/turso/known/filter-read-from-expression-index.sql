-- eqgen finding, format 2
-- engine: turso
-- version: 0.8.4
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 1 row on the plain tables and 0 on the equivalent side
-- why: 1 = c_int holds for the row, with an index or without
-- builders: expression-index
-- blame: none
-- plan: +covering +index +using
-- object:
--   expression-index t0
--     base t0__base
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t0 (c_int INTEGER, c_int2 INTEGER, c_txt3 TEXT);
INSERT INTO t0 VALUES (1, 1, 'a');
-- [query]
SELECT 1 FROM t0 WHERE (1 = t0.c_int);
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0 (c_int INTEGER, c_int2 INTEGER, c_txt3 TEXT);
INSERT INTO t0 VALUES (1, 1, 'a');
CREATE INDEX t0__1 ON t0 (c_txt3, ((1 = c_int)));
-- [query]
SELECT 1 FROM t0 WHERE (1 = t0.c_int);
