-- eqgen finding, format 1
-- engine: duckdb
-- version: v2.0.0
-- kind: error
-- what: the engine raises an error on both sides
-- why: a query raises an internal error
-- error: INTERNAL Error: Failed to bind column reference "" [4.1] (bindings: {#[36.0], #[36.2], #[40.0]})
-- builders: none
-- blame: none
-- object:
--   base t3
-- base answer: internal: INTERNAL Error: Failed to bind column reference "" [4.1] (bindings: {#[36.0], #[36.2], #[40.0]})
-- equivalent answer: internal: INTERNAL Error: Failed to bind column reference "" [4.1] (bindings: {#[36.0], #[36.2], #[40.0]})
-- [base]
CREATE TABLE t3 (c_int2 INTEGER, c_int3 INTEGER);
-- [query]
SELECT 1 FROM t3 AS a0 JOIN (SELECT ((SELECT (a0.c_int2 IS NULL) FROM t3 AS a3 LIMIT 1) = count(*)) AS v1 FROM t3 AS a2 WHERE a0.c_int2) AS a1 ON 1;
-- [reset]
DROP TABLE t3;
-- [equivalent]
CREATE TABLE t3 (c_int2 INTEGER, c_int3 INTEGER);
-- [query]
SELECT 1 FROM t3 AS a0 JOIN (SELECT ((SELECT (a0.c_int2 IS NULL) FROM t3 AS a3 LIMIT 1) = count(*)) AS v1 FROM t3 AS a2 WHERE a0.c_int2) AS a1 ON 1;
