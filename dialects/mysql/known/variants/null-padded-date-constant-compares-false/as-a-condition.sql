-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: rewrite
-- what: the query gives 0 rows on the rewritten base side and 1 on the equivalent side
-- why: LEFT JOIN ON 0 matches nothing, so the condition is NULL; with the derived table merged it is true
-- builders: none
-- rewrite: hidden conditions
-- blame: derived_merge (changes the equivalent answer)
-- wrong side: equivalent
--   The base side ran 15 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 15 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with hidden conditions, every switch off and derived_merge off.
-- test format: mysqltest
-- object:
--   base t1
-- base answer: 0 rows
-- equivalent answer: 1 row
--   * | NULL |
-- [base]
CREATE TABLE t1 (c_ts DATETIME(3));
INSERT INTO t1 VALUES (NULL);
-- [query]
SELECT a2.c_ts FROM t1 AS t1__base LEFT JOIN (SELECT CAST(TIMESTAMP '2020-02-29 00:00:00' AS DATETIME(3)) AS c_ts FROM t1 AS a4 LIMIT 2000000000 OFFSET 0) AS a2 ON CASE WHEN 0 THEN 1 ELSE 0 END = 1 WHERE CASE WHEN a2.c_ts THEN 1 ELSE 0 END = 1;
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_ts DATETIME(3));
INSERT INTO t1 VALUES (NULL);
-- [query]
SELECT a2.c_ts FROM t1 AS t1__base LEFT JOIN (SELECT CAST(TIMESTAMP '2020-02-29 00:00:00' AS DATETIME(3)) AS c_ts FROM t1 AS a4) AS a2 ON 0 WHERE a2.c_ts;
