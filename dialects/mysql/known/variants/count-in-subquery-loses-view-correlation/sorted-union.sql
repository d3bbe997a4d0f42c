-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: rewrite
-- what: the query gives other values on the equivalent side than on the rewritten base side
-- why: for the key 0 the subquery gives 0; through the merged derived table it gets the other group's result
-- builders: none
-- rewrite: hidden conditions
-- blame: derived_merge (changes the equivalent answer)
-- wrong side: equivalent
--   The base side ran 15 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 15 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with hidden conditions, every switch off and derived_merge off.
--   On sqlite 3.54.1 and duckdb v2.0.0, the query gives the base side's answer.
-- test format: mysqltest
-- object:
--   base t0
-- base answer: 2 rows
--   * | 0 |
--     | 1 |
-- equivalent answer: 2 rows
--     | 1 |
--   * | 1 |
-- [base]
CREATE TABLE t0 (c_int2 INT);
INSERT INTO t0 VALUES (1), (0);
-- [query]
SELECT if((SELECT 1 FROM t0 AS a4 WHERE CASE WHEN a0.c_int2 THEN 1 ELSE 0 END = 1 UNION ALL SELECT 0 ORDER BY 1 DESC LIMIT 1), min(0), 1) FROM (SELECT t0__base.c_int2 AS c_int2 FROM t0 AS t0__base LIMIT 2000000000 OFFSET 0) AS a0 GROUP BY a0.c_int2;
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0 (c_int2 INT);
INSERT INTO t0 VALUES (1), (0);
-- [query]
SELECT if((SELECT 1 FROM t0 AS a4 WHERE a0.c_int2 UNION ALL SELECT 0 ORDER BY 1 DESC LIMIT 1), min(0), 1) FROM (SELECT t0__base.c_int2 AS c_int2 FROM t0 AS t0__base) AS a0 GROUP BY a0.c_int2;
