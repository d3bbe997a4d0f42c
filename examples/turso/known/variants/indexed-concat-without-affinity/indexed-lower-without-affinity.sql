-- eqgen finding, format 2
-- engine: turso
-- version: 0.8.4
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 4 rows on the plain tables and 2 on the equivalent side
-- why: the INTEGER column's affinity makes '1' equal 1, with an index or without
-- builders: expression-index
-- blame: none
-- plan: +index +lower +search +using
-- object:
--   expression-index t0
--     base t0__base
-- base answer: 4 rows
--     | 1 |
--     | 1 |
--   * | 1 |
--   * | 1 |
-- equivalent answer: 2 rows
--     | 1 |
--     | 1 |
-- [base]
CREATE TABLE t0 (c_int INTEGER);
INSERT INTO t0 VALUES (1), (1);
-- [query]
SELECT 1 FROM t0 AS a1 LEFT JOIN t0 AS a2 ON (a1.c_int = lower(a2.c_int));
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0 (c_int INTEGER);
INSERT INTO t0 VALUES (1), (1);
CREATE INDEX t0__1 ON t0 ((lower(c_int)));
-- [query]
SELECT 1 FROM t0 AS a1 LEFT JOIN t0 AS a2 ON (a1.c_int = lower(a2.c_int));
