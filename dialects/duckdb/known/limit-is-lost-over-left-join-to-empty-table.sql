-- eqgen finding, format 1
-- engine: duckdb
-- version: v2.0.0
-- kind: wrong-rows
-- what: the query gives 3 rows on the plain tables and 4 on the equivalent side
-- why: LIMIT 3 returns four rows
-- builders: left-join-empty
-- blame: statistics_propagation (changes the equivalent answer), filter_pushdown (changes the equivalent answer)
-- object:
--   left-join-empty t1
--     base t1__base
-- base answer: 3 rows
--     | 1 |
--     | 1 |
--     | 1 |
-- equivalent answer: 4 rows
--     | 1 |
--     | 1 |
--     | 1 |
--   * | 1 |
-- [base]
CREATE TABLE t1 (c_list INTEGER[]);
INSERT INTO t1 VALUES ([1, 2]), ([1]), (CAST([] AS INTEGER[])), ([2, 1, 1]);
-- [query]
SELECT 1 FROM t1 WHERE (t1.c_list >= CAST([] AS INTEGER[])) LIMIT 3;
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1__base (c_list INTEGER[]);
INSERT INTO t1__base VALUES ([1, 2]), ([1]), (CAST([] AS INTEGER[])), ([2, 1, 1]);
CREATE TABLE t1__1 (c_list INTEGER[]);
CREATE VIEW t1 AS SELECT a.c_list FROM t1__base a LEFT JOIN t1__1 b ON a.c_list = b.c_list;
-- [query]
SELECT 1 FROM t1 WHERE (t1.c_list >= CAST([] AS INTEGER[])) LIMIT 3;
