-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: rewrite
-- what: the query gives 1 row on the rewritten base side and 0 on the equivalent side
-- why: beside an aggregate in HAVING, a key that a merged derived table computes is misread
-- builders: none
-- rewrite: hidden conditions
-- blame: derived_merge (changes the equivalent answer)
-- wrong side: equivalent
--   The base side ran 16 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 16 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with hidden conditions, every switch off and derived_merge off.
--   On sqlite 3.54.1 and duckdb v2.0.0, the query gives the base side's answer.
-- test format: mysqltest
-- object:
--   base t0
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t0 (c_int INT);
INSERT INTO t0 VALUES (1);
-- [query]
SELECT t0.c_int FROM (SELECT (t0.c_int = 1) AS c_int FROM t0 LIMIT 2000000000 OFFSET 0) AS t0 GROUP BY t0.c_int HAVING CASE WHEN (count(*) = (t0.c_int = 1)) THEN 1 ELSE 0 END = 1;
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0 (c_int INT);
INSERT INTO t0 VALUES (1);
-- [query]
SELECT t0.c_int FROM (SELECT (t0.c_int = 1) AS c_int FROM t0) AS t0 GROUP BY t0.c_int HAVING (count(*) = (t0.c_int = 1));
