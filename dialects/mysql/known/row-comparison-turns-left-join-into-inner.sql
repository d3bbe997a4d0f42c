-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: rewrite
-- what: the query gives 1 row on the rewritten base side and 0 on the equivalent side
-- why: the first fields decide the comparison, so the padded row passes; the join is made an inner one because a later field may be NULL
-- builders: none
-- rewrite: hidden conditions
-- blame: none
-- wrong side: equivalent
--   The base side ran 16 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 16 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with hidden conditions.
--   On sqlite 3.54.1 and duckdb v2.0.0, the query gives the base side's answer.
-- test format: mysqltest
-- object:
--   base t0
-- base answer: 1 row
--   * | 9999999.99 | NULL |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t0 (c_int INT, c_dec2 DECIMAL(9,2));
INSERT INTO t0 VALUES (1, 9999999.99);
-- [query]
SELECT a.c_dec2, t0__base.c_int FROM t0 AS a LEFT JOIN t0 AS t0__base ON CASE WHEN 0 THEN 1 ELSE 0 END = 1 WHERE CASE WHEN ((a.c_dec2, t0__base.c_int, 1) >= (1, 1, 1)) THEN 1 ELSE 0 END = 1;
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0 (c_int INT, c_dec2 DECIMAL(9,2));
INSERT INTO t0 VALUES (1, 9999999.99);
-- [query]
SELECT a.c_dec2, t0__base.c_int FROM t0 AS a LEFT JOIN t0 AS t0__base ON 0 WHERE ((a.c_dec2, t0__base.c_int, 1) >= (1, 1, 1));
