-- eqgen finding, format 1
-- engine: duckdb
-- version: v2.0.0
-- kind: error
-- what: the engine raises an error on the equivalent side
-- why: a query on empty tables raises an internal error once a projection is pulled up
-- error: INTERNAL Error: Failed to bind column reference "" [37.0] (bindings: {#[2.0]})
-- builders: rank-filter
-- blame: projection_pullup (changes the equivalent answer), filter_pullup (changes the equivalent answer), filter_pushdown (changes the equivalent answer)
-- object:
--   base t0
--   rank-filter t1
--     base t1__base
-- base answer: 0 rows
-- equivalent answer: internal: INTERNAL Error: Failed to bind column reference "" [37.0] (bindings: {#[2.0]})
-- [base]
CREATE TABLE t0 (c_int3 INTEGER);
CREATE TABLE t1 (c_int INTEGER);
-- [query]
SELECT 1 FROM t0 JOIN (SELECT t0.c_int3 AS v1 FROM t1 WHERE 'a') AS a1 ON 1;
-- [reset]
DROP TABLE t0;
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t0 (c_int3 INTEGER);
CREATE TABLE t1__base (c_int INTEGER);
CREATE VIEW t1 AS SELECT c_int FROM (SELECT c_int, ROW_NUMBER() OVER (ORDER BY c_int) >= 1 AS n FROM t1__base) a WHERE n;
-- [query]
SELECT 1 FROM t0 JOIN (SELECT t0.c_int3 AS v1 FROM t1 WHERE 'a') AS a1 ON 1;
