-- eqgen finding, format 1
-- engine: duckdb
-- version: v2.0.0
-- kind: error
-- what: the engine raises an error on both sides
-- why: a valid query raises an internal error
-- error: INTERNAL Error: Failed to cast expression to type - expression type mismatch
-- builders: none
-- blame: none
-- object:
--   base t0
-- base answer: internal: INTERNAL Error: Failed to cast expression to type - expression type mismatch
-- equivalent answer: internal: INTERNAL Error: Failed to cast expression to type - expression type mismatch
-- [base]
CREATE TABLE t0 (c_nocase2 VARCHAR COLLATE NOCASE);
INSERT INTO t0 VALUES ('b');
-- [query]
SELECT 1 FROM (SELECT 'a' AS v0 FROM t0 AS a1) AS a0 ASOF JOIN t0 AS a4 ON (a0.v0 < a4.c_nocase2);
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0 (c_nocase2 VARCHAR COLLATE NOCASE);
INSERT INTO t0 VALUES ('b');
-- [query]
SELECT 1 FROM (SELECT 'a' AS v0 FROM t0 AS a1) AS a0 ASOF JOIN t0 AS a4 ON (a0.v0 < a4.c_nocase2);
