-- eqgen finding, format 1
-- engine: sqlite
-- version: 3.54.1
-- kind: wrong-rows
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: a CAST to REAL has that affinity, so 64.0 equals '64'; read from the index inside an aggregate, it has none
-- builders: expression-index
-- blame: none
-- object:
--   expression-index t0
--     base t0__base
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 1 row
--   * | 0 |
-- [base]
CREATE TABLE t0 (c_txt2 TEXT);
INSERT INTO t0 VALUES ('64');
-- [query]
SELECT max((CAST(t0.c_txt2 AS REAL) = t0.c_txt2)) FROM t0 GROUP BY CAST(t0.c_txt2 AS REAL);
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0 (c_txt2 TEXT);
INSERT INTO t0 VALUES ('64');
CREATE INDEX t0__1 ON t0 ((CAST(c_txt2 AS REAL)));
-- [query]
SELECT max((CAST(t0.c_txt2 AS REAL) = t0.c_txt2)) FROM t0 GROUP BY CAST(t0.c_txt2 AS REAL);
