-- eqgen finding, format 2
-- engine: postgres
-- version: 18.6
-- kind: wrong-rows
-- oracle: rewrite
-- what: the query gives 0 rows on the rewritten base side and 1 on the equivalent side
-- why: 0 is not 1, so no row passes; the filter on the one-row subquery is lost when the join before it is removed
-- builders: none
-- rewrite: hidden conditions
-- blame: none
-- wrong side: equivalent
--   The base side ran 21 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 21 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with hidden conditions.
--   On sqlite 3.54.1 and duckdb v2.0.0, the query gives the base side's answer.
-- test format: pg-regress
-- base answer: 0 rows
-- equivalent answer: 1 row
--   * | 1 |
-- [base]
CREATE TABLE t0 (c_int2 INTEGER, c_int INTEGER);
INSERT INTO t0 VALUES (1, 0);
-- [query]
SELECT a.c_int2 FROM t0 AS a LEFT JOIN (SELECT DISTINCT 1 AS g FROM t0 AS t0__base LIMIT 2000000000 OFFSET 0) AS b ON CASE WHEN (a.c_int2 = b.g) THEN 1 ELSE 0 END = 1 LEFT JOIN (SELECT 1 AS v1 LIMIT 2000000000 OFFSET 0) AS a1 ON CASE WHEN TRUE THEN 1 ELSE 0 END = 1 WHERE CASE WHEN (a.c_int = a1.v1) THEN 1 ELSE 0 END = 1;
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0 (c_int2 INTEGER, c_int INTEGER);
INSERT INTO t0 VALUES (1, 0);
-- [query]
SELECT a.c_int2 FROM t0 AS a LEFT JOIN (SELECT DISTINCT 1 AS g FROM t0 AS t0__base) AS b ON (a.c_int2 = b.g) LEFT JOIN (SELECT 1 AS v1) AS a1 ON TRUE WHERE (a.c_int = a1.v1);
