-- eqgen finding, format 1
-- engine: duckdb
-- version: v2.0.0
-- kind: error
-- what: the engine raises an error on both sides
-- why: a valid query raises an internal error; the cause is that of asof-join-on-collated-text
-- error: INTERNAL Error: Failed to cast expression to type - expression type mismatch
-- builders: none
-- blame: join_order (changes the base and the equivalent answer)
-- object:
--   base t0
--   base t1
-- base answer: internal: INTERNAL Error: Failed to cast expression to type - expression type mismatch
-- equivalent answer: internal: INTERNAL Error: Failed to cast expression to type - expression type mismatch
-- [base]
CREATE TABLE t0 (c_nocase VARCHAR COLLATE NOCASE);
CREATE TABLE t1 (c_txt VARCHAR);
INSERT INTO t1 VALUES ('a');
-- [query]
SELECT 1 FROM t1 ASOF LEFT JOIN t0 ON (t1.c_txt < t0.c_nocase);
-- [reset]
DROP TABLE t0;
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t0 (c_nocase VARCHAR COLLATE NOCASE);
CREATE TABLE t1 (c_txt VARCHAR);
INSERT INTO t1 VALUES ('a');
-- [query]
SELECT 1 FROM t1 ASOF LEFT JOIN t0 ON (t1.c_txt < t0.c_nocase);
