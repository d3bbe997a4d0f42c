-- eqgen finding, format 1
-- engine: duckdb
-- version: v2.0.0
-- kind: wrong-rows
-- what: the query gives 2 rows on the plain tables and 1 on the equivalent side
-- why: 'a' < 'b', so the subquery has rows and 0 = ALL is false; the plain table keeps the second row too
-- builders: view
-- blame: statistics_propagation (changes the base answer), join_order (changes the base answer), filter_pushdown (changes the equivalent answer)
-- object:
--   view t1
--     base t1__base
-- base answer: 2 rows
--     | 1 |
--   * | 1 |
-- equivalent answer: 1 row
--     | 1 |
-- [base]
CREATE TABLE t1 (c_txt VARCHAR, c_txt2 VARCHAR, c_txt3 VARCHAR);
INSERT INTO t1 VALUES ('a', 'a', 'a'), ('b', 'b', 'a');
-- [query]
SELECT 1 FROM t1 AS a0 WHERE ((a0.c_txt2 = 'a') OR (0 = ALL (SELECT 1 FROM t1 AS a1 SEMI JOIN t1 AS a2 ON (a2.c_txt3 < a2.c_txt))));
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1__base (c_txt VARCHAR, c_txt2 VARCHAR, c_txt3 VARCHAR);
INSERT INTO t1__base VALUES ('a', 'a', 'a'), ('b', 'b', 'a');
CREATE VIEW t1 AS SELECT c_txt, c_txt2, c_txt3 FROM t1__base;
-- [query]
SELECT 1 FROM t1 AS a0 WHERE ((a0.c_txt2 = 'a') OR (0 = ALL (SELECT 1 FROM t1 AS a1 SEMI JOIN t1 AS a2 ON (a2.c_txt3 < a2.c_txt))));
