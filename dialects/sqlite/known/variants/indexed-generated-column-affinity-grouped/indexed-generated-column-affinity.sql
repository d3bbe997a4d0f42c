-- eqgen finding, format 1
-- engine: sqlite
-- version: 3.54.1
-- kind: wrong-rows
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: the value is read from an index on a generated column with the same expression but another affinity, so 5.0 becomes 5
-- builders: sqlite-generated-expression
-- blame: none
-- object:
--   sqlite-generated-expression t0
--     base t0__base
-- base answer: 1 row
--   * | 5.0 |
-- equivalent answer: 1 row
--   * | 5 |
-- [base]
CREATE TABLE t0 (c_real REAL);
INSERT INTO t0 VALUES (5.0);
-- [query]
SELECT (+ t0.c_real) FROM t0 WHERE (t0.c_real IS NOT NULL);
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0__1 (c_real REAL, g BLOB GENERATED ALWAYS AS (c_real) VIRTUAL);
INSERT INTO t0__1 (c_real) VALUES (5.0);
CREATE INDEX t0__2 ON t0__1 (c_real, g);
CREATE VIEW t0 AS SELECT c_real FROM t0__1;
-- [query]
SELECT (+ t0.c_real) FROM t0 WHERE (t0.c_real IS NOT NULL);
