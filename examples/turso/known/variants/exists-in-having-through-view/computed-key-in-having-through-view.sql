-- eqgen finding, format 2
-- engine: turso
-- version: 0.8.4
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 0 rows on the plain tables and 1 on the equivalent side
-- why: the group's key is true
-- builders: view
-- blame: none
-- plan: +t__base
-- object:
--   view t
--     base t__base
-- base answer: 0 rows
-- equivalent answer: 1 row
--   * | 1 |
-- [base]
CREATE TABLE t (c_int INTEGER);
INSERT INTO t VALUES (2);
-- [query]
SELECT 1 FROM t GROUP BY (1 < t.c_int) HAVING (1 < t.c_int);
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t__base (c_int INTEGER);
INSERT INTO t__base VALUES (2);
CREATE VIEW t AS SELECT c_int FROM t__base;
-- [query]
SELECT 1 FROM t GROUP BY (1 < t.c_int) HAVING (1 < t.c_int);
