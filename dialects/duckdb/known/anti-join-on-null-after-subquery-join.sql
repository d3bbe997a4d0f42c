-- eqgen finding, format 1
-- engine: duckdb
-- version: v2.0.0
-- kind: error
-- what: the engine raises an error on both sides
-- why: a valid query raises an internal error
-- error: INTERNAL Error: Vector::Reference used on vector of different type (source INTEGER referenced BIGINT)
-- builders: none
-- blame: none
-- object:
--   base t3
-- base answer: internal: INTERNAL Error: Vector::Reference used on vector of different type (source INTEGER referenced BIGINT)
-- equivalent answer: internal: INTERNAL Error: Vector::Reference used on vector of different type (source INTEGER referenced BIGINT)
-- [base]
CREATE TABLE t3 (c_int INTEGER);
INSERT INTO t3 VALUES (1);
-- [query]
SELECT a0.c_int FROM t3 AS a0 LEFT JOIN t3 AS a2 ON (NOT EXISTS (SELECT 1 FROM t3 AS a3)) ANTI JOIN t3 AS a4 ON NULL;
-- [reset]
DROP TABLE t3;
-- [equivalent]
CREATE TABLE t3 (c_int INTEGER);
INSERT INTO t3 VALUES (1);
-- [query]
SELECT a0.c_int FROM t3 AS a0 LEFT JOIN t3 AS a2 ON (NOT EXISTS (SELECT 1 FROM t3 AS a3)) ANTI JOIN t3 AS a4 ON NULL;
