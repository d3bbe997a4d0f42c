-- eqgen finding, format 1
-- engine: duckdb
-- version: v2.0.0
-- kind: error
-- what: the engine raises an error on both sides
-- why: a valid query on an empty table raises an internal error
-- error: INTERNAL Error: Attempted to access index 0 within vector of size 0
-- builders: none
-- blame: join_elimination (changes the base and the equivalent answer), distinct_aggregate_rewrite (changes the base and the equivalent answer), expression_rewriter (changes the base and the equivalent answer)
-- object:
--   base t1
-- base answer: internal: INTERNAL Error: Attempted to access index 0 within vector of size 0
-- equivalent answer: internal: INTERNAL Error: Attempted to access index 0 within vector of size 0
-- [base]
CREATE TABLE t1 (c_int2 INTEGER);
-- [query]
SELECT 1 FROM t1 AS a1 WHERE (SELECT (count(DISTINCT 1) = NULL) FROM t1 AS a2 WHERE a1.c_int2);
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_int2 INTEGER);
-- [query]
SELECT 1 FROM t1 AS a1 WHERE (SELECT (count(DISTINCT 1) = NULL) FROM t1 AS a2 WHERE a1.c_int2);
