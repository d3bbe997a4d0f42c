-- eqgen finding, format 2
-- engine: turso
-- version: 0.8.4
-- kind: wrong-rows
-- oracle: object
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: the subquery has the row (1, 1) for both outer rows
-- builders: view
-- blame: none
-- plan: +t__base -covering
-- object:
--   view t
--     base t__base
-- base answer: 2 rows
--     | 0 |
--   * | 1 |
-- equivalent answer: 2 rows
--     | 0 |
--   * | 0 |
-- [base]
CREATE TABLE t (c_int INTEGER);
INSERT INTO t VALUES (1), (0);
-- [query]
SELECT ((1, 1) NOT IN (SELECT 1, 1 FROM t AS a2 JOIN t AS a3 ON 1 WHERE (a0.c_int = a2.c_int))) FROM t AS a0;
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t__base (c_int INTEGER);
INSERT INTO t__base VALUES (1), (0);
CREATE VIEW t AS SELECT c_int FROM t__base;
-- [query]
SELECT ((1, 1) NOT IN (SELECT 1, 1 FROM t AS a2 JOIN t AS a3 ON 1 WHERE (a0.c_int = a2.c_int))) FROM t AS a0;
