-- eqgen finding, format 2
-- engine: duckdb
-- version: v2.0.0
-- kind: error
-- oracle: execution
-- what: a statement fails on the equivalent side: Invalid type Error: Invalid Type [INTEGER[]]: Invalid type for BETWEEN
-- why: comparisons of a list are valid, but are merged into a BETWEEN that does not take lists
-- error: Invalid type Error: Invalid Type [INTEGER[]]: Invalid type for BETWEEN
-- builders: none
-- blame: filter_pullup (changes the base answer)
-- wrong side: equivalent
--   The other side runs the same statements without an error.
-- test format: sqllogictest
-- object:
--   base t1
-- base answer: 1 row
--     | [] |
-- equivalent answer: error: Invalid type Error: Invalid Type [INTEGER[]]: Invalid type for BETWEEN
-- [base]
CREATE TABLE t1 (c_list INTEGER[]);
INSERT INTO t1 VALUES (CAST([] AS INTEGER[]));
-- [query]
SELECT a5.c_list FROM t1 AS a5 WHERE (a5.c_list = CAST([] AS INTEGER[])) INTERSECT SELECT a5.c_list FROM t1 AS a5 WHERE (a5.c_list BETWEEN CAST([] AS INTEGER[]) AND [1, 2]);
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_list INTEGER[]);
INSERT INTO t1 VALUES (CAST([] AS INTEGER[]));
SET disabled_optimizers = 'filter_pullup';
-- [query]
SELECT a5.c_list FROM t1 AS a5 WHERE (a5.c_list = CAST([] AS INTEGER[])) INTERSECT SELECT a5.c_list FROM t1 AS a5 WHERE (a5.c_list BETWEEN CAST([] AS INTEGER[]) AND [1, 2]);
