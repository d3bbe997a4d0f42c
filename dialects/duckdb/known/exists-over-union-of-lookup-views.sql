-- eqgen finding, format 1
-- engine: duckdb
-- version: v2.0.0
-- kind: error
-- what: the engine raises an error on the equivalent side
-- why: a valid query on empty tables raises an error of the C++ library
-- error: Invalid Error: unordered_map::at
-- builders: self-membership, join-back, scalar-lookup
-- blame: join_elimination (changes the equivalent answer), projection_pullup (changes the equivalent answer), deliminator (changes the equivalent answer), statistics_propagation (changes the equivalent answer), join_order (changes the equivalent answer)
-- object:
--   self-membership t0
--     base t0__base
--   join-back t1
--     scalar-lookup t1__3
-- base answer: 0 rows
-- equivalent answer: error: Invalid Error: unordered_map::at
-- [base]
CREATE TABLE t0 (c_int INTEGER);
CREATE TABLE t1 (c_int2 INTEGER);
-- [query]
SELECT 1 FROM t0 WHERE (EXISTS (SELECT 1 FROM t1 AS a2 UNION SELECT 1 FROM t1 AS a3 WHERE a3.c_int2));
-- [reset]
DROP TABLE t0;
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t0__base (c_int INTEGER);
CREATE VIEW t0 AS SELECT c_int FROM t0__base a WHERE c_int IS NULL OR c_int IN (SELECT c_int FROM t0__base);
CREATE TABLE t1__base (c_int2 INTEGER);
CREATE TABLE t1__1 (k BIGINT, c_int2 INTEGER);
INSERT INTO t1__1 SELECT ROW_NUMBER() OVER (), c_int2 FROM t1__base;
CREATE TABLE t1__2 (k2 BIGINT, k BIGINT, c_int2 INTEGER);
INSERT INTO t1__2 SELECT ROW_NUMBER() OVER (), k, c_int2 FROM t1__1;
CREATE VIEW t1__3 AS SELECT CAST((SELECT b.k FROM t1__2 b WHERE b.k2 = a.k2) AS BIGINT) AS k, c_int2 AS c_int2 FROM t1__2 a;
CREATE VIEW t1 AS SELECT b.c_int2 FROM t1__1 a INNER JOIN t1__3 b ON a.k = b.k;
-- [query]
SELECT 1 FROM t0 WHERE (EXISTS (SELECT 1 FROM t1 AS a2 UNION SELECT 1 FROM t1 AS a3 WHERE a3.c_int2));
