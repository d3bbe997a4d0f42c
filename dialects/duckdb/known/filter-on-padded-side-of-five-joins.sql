-- eqgen finding, format 2
-- engine: duckdb
-- version: v2.0.0
-- kind: wrong-rows
-- oracle: rewrite
-- what: the query gives 8 rows on the rewritten base side and 12 on the equivalent side
-- why: each of the 12 joined rows makes the comparison true, false or NULL, but the three filters together keep only 8
-- builders: none
-- rewrite: the rows split three ways on a predicate
-- blame: join_order (changes the base answer), filter_pushdown (changes the base answer)
-- wrong side: base
--   The base side ran 50 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with a join computed by definition, comparisons with their operands swapped and bare column names and aliases, among others.
--   The equivalent side ran 50 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   On sqlite 3.54.1, the query gives the equivalent side's answer.
-- test format: sqllogictest
-- base answer: 8 rows
--     | 1 | 1 |
--     | 1 | 1 |
--     | 1 | 1 |
--     | 1 | 1 |
--     | 1 | 1 |
--     | 1 | 1 |
--     | 1 | 1 |
--     | 1 | 1 |
-- equivalent answer: 12 rows
--     | 1 | 1 |
--     | 1 | 1 |
--     | 1 | 1 |
--     | 1 | 1 |
--     | 1 | 1 |
--     | 1 | 1 |
--     | 1 | 1 |
--     | 1 | 1 |
--   * | 0 | 0 |
--   * | 0 | 0 |
--   * | 0 | 0 |
--   * | 0 | 0 |
-- [base]
CREATE TABLE t1 (c_int INTEGER, c_int2 INTEGER, c_int3 INTEGER, c_int4 INTEGER);
INSERT INTO t1 VALUES (1, 1, 0, 1), (1, 1, 1, 0);
CREATE TABLE eqgen_part (a1_c_int4 INTEGER, a2_c_int3 INTEGER);
INSERT INTO eqgen_part SELECT a1.c_int4, a2.c_int3 FROM t1 AS a0 JOIN t1 AS a1 ON TRUE JOIN t1 AS a2 ON (a1.c_int4 = a2.c_int3) LEFT JOIN t1 AS a3 ON (a2.c_int3 = a3.c_int2) JOIN t1 AS a4 ON (a0.c_int2 = a4.c_int) WHERE (a4.c_int4 = a3.c_int);
INSERT INTO eqgen_part SELECT a1.c_int4, a2.c_int3 FROM t1 AS a0 JOIN t1 AS a1 ON TRUE JOIN t1 AS a2 ON (a1.c_int4 = a2.c_int3) LEFT JOIN t1 AS a3 ON (a2.c_int3 = a3.c_int2) JOIN t1 AS a4 ON (a0.c_int2 = a4.c_int) WHERE (NOT (a4.c_int4 = a3.c_int));
INSERT INTO eqgen_part SELECT a1.c_int4, a2.c_int3 FROM t1 AS a0 JOIN t1 AS a1 ON TRUE JOIN t1 AS a2 ON (a1.c_int4 = a2.c_int3) LEFT JOIN t1 AS a3 ON (a2.c_int3 = a3.c_int2) JOIN t1 AS a4 ON (a0.c_int2 = a4.c_int) WHERE ((a4.c_int4 = a3.c_int) IS NULL);
-- [query]
SELECT p.a1_c_int4, p.a2_c_int3 FROM eqgen_part AS p;
-- [reset]
DROP TABLE eqgen_part;
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_int INTEGER, c_int2 INTEGER, c_int3 INTEGER, c_int4 INTEGER);
INSERT INTO t1 VALUES (1, 1, 0, 1), (1, 1, 1, 0);
-- [query]
SELECT a1.c_int4, a2.c_int3 FROM t1 AS a0 JOIN t1 AS a1 ON TRUE JOIN t1 AS a2 ON (a1.c_int4 = a2.c_int3) LEFT JOIN t1 AS a3 ON (a2.c_int3 = a3.c_int2) JOIN t1 AS a4 ON (a0.c_int2 = a4.c_int);
