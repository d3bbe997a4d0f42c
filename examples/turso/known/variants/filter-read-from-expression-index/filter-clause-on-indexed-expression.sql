-- eqgen finding, format 2
-- engine: turso
-- version: 0.8.4
-- kind: wrong-rows
-- oracle: object
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: 1 < 'a' is true, so the row is counted
-- builders: expression-index
-- blame: none
-- plan: +covering +index +using
-- object:
--   expression-index t2
--     base t2__base
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 1 row
--   * | 0 |
-- [base]
CREATE TABLE t2 (c_int INTEGER, c_txt TEXT, c_int2 INTEGER);
INSERT INTO t2 VALUES (1, 'a', 1);
-- [query]
SELECT count(*) FILTER (WHERE (1 < t2.c_txt)) FROM t2 GROUP BY (1 < t2.c_txt);
-- [reset]
DROP TABLE t2;
-- [equivalent]
CREATE TABLE t2 (c_int INTEGER, c_txt TEXT, c_int2 INTEGER);
INSERT INTO t2 VALUES (1, 'a', 1);
CREATE INDEX t2__1 ON t2 (c_txt, ((1 < c_txt)));
-- [query]
SELECT count(*) FILTER (WHERE (1 < t2.c_txt)) FROM t2 GROUP BY (1 < t2.c_txt);
