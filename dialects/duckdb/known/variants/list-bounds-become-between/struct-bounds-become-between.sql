-- eqgen finding, format 1
-- engine: duckdb
-- version: v2.0.0
-- kind: error
-- what: the engine raises an error on the equivalent side
-- why: two comparisons of a struct are valid, but are merged into a BETWEEN that does not take structs
-- error: Invalid type Error: Invalid Type [STRUCT(a INTEGER, b VARCHAR)]: Invalid type for BETWEEN
-- builders: sorted-split
-- blame: filter_pushdown (changes the equivalent answer)
-- object:
--   sorted-split t0
--     base t0__base
-- base answer: 0 rows
-- equivalent answer: error: Invalid type Error: Invalid Type [STRUCT(a INTEGER, b VARCHAR)]: Invalid type for BETWEEN
-- [base]
CREATE TABLE t0 (c_struct STRUCT(a INTEGER, b VARCHAR));
INSERT INTO t0 VALUES ({'a': CAST(NULL AS INTEGER), 'b': CAST(NULL AS VARCHAR)});
-- [query]
SELECT 1 FROM t0 WHERE ({'a': 2, 'b': CAST(NULL AS VARCHAR)} >= t0.c_struct);
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0__base (c_struct STRUCT(a INTEGER, b VARCHAR));
INSERT INTO t0__base VALUES ({'a': CAST(NULL AS INTEGER), 'b': CAST(NULL AS VARCHAR)});
CREATE VIEW t0 AS SELECT c_struct FROM (SELECT c_struct FROM t0__base WHERE (c_struct >= {'a': 1, 'b': 'b'}) ORDER BY c_struct DESC) a UNION ALL SELECT c_struct FROM (SELECT c_struct FROM t0__base WHERE NOT (c_struct >= {'a': 1, 'b': 'b'}) OR (c_struct >= {'a': 1, 'b': 'b'}) IS NULL ORDER BY c_struct) b;
-- [query]
SELECT 1 FROM t0 WHERE ({'a': 2, 'b': CAST(NULL AS VARCHAR)} >= t0.c_struct);
