-- eqgen finding, format 2
-- engine: turso
-- version: 0.8.4
-- kind: wrong-rows
-- oracle: object
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: each outer row finds itself, so the minimum is never NULL
-- builders: view
-- blame: none
-- plan: -covering
-- object:
--   view t0
--     base t0__base
-- base answer: 2 rows
--     | '1'  |
--   * | NULL |
-- equivalent answer: 2 rows
--     | '1' |
--   * | '1' |
-- [base]
CREATE TABLE t0 (c_int INTEGER);
INSERT INTO t0 VALUES (1), (0);
-- [query]
SELECT (SELECT min(quote(1)) FROM t0 AS a1 JOIN t0 AS a2 ON 1 WHERE (a0.c_int = a1.c_int)) FROM t0 AS a0;
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0__base (c_int INTEGER);
INSERT INTO t0__base VALUES (1), (0);
CREATE VIEW t0 AS SELECT c_int FROM t0__base;
-- [query]
SELECT (SELECT min(quote(1)) FROM t0 AS a1 JOIN t0 AS a2 ON 1 WHERE (a0.c_int = a1.c_int)) FROM t0 AS a0;
