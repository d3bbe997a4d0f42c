-- eqgen finding, format 2
-- engine: turso
-- version: 0.8.4
-- kind: wrong-rows
-- oracle: object
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: each group has one row, so only the group whose c_int is 0 gives 1
-- builders: rank-filter
-- blame: none
-- plan: +index +order +search +t__base +using
-- object:
--   rank-filter t
--     base t__base
-- base answer: 2 rows
--   * | 0 |
--   * | 0 |
-- equivalent answer: 2 rows
--   * | 1 |
--   * | 1 |
-- [base]
CREATE TABLE t (c_real REAL, c_int INTEGER);
INSERT INTO t VALUES (2.25, 0), (2.0, 1);
-- [query]
SELECT (count(*) NOT IN (SELECT a1.c_int FROM t AS a1 WHERE (a1.c_real = a0.c_real))) FROM t AS a0 GROUP BY a0.c_real;
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t__base (c_real REAL, c_int INTEGER);
INSERT INTO t__base VALUES (2.25, 0), (2.0, 1);
CREATE VIEW t AS SELECT c_real, c_int FROM (SELECT c_real, c_int, ROW_NUMBER() OVER (ORDER BY c_real) AS n FROM t__base) a WHERE n >= 1;
-- [query]
SELECT (count(*) NOT IN (SELECT a1.c_int FROM t AS a1 WHERE (a1.c_real = a0.c_real))) FROM t AS a0 GROUP BY a0.c_real;
