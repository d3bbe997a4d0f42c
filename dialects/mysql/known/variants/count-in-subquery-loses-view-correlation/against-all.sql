-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: rewrite
-- what: the query gives other values on the equivalent side than on the rewritten base side
-- why: for the NULL key the subquery is empty, so <> ALL is true; with the derived table merged it gets the other group's result
-- builders: none
-- rewrite: hidden conditions
-- blame: derived_merge (changes the equivalent answer), subquery_to_derived (changes the base and the equivalent answer)
-- wrong side: equivalent
--   The base side ran 16 more times, each with an optimisation off or its query rewritten. Its answer changed, but never to the other side's.
--   The equivalent side ran 16 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with hidden conditions and derived_merge off.
-- test format: mysqltest
-- object:
--   base t2
-- base answer: 2 rows
--   * | 1 |
--     | 0 |
-- equivalent answer: 2 rows
--     | 0 |
--   * | 0 |
-- [base]
CREATE TABLE t2 (c_time TIME);
INSERT INTO t2 VALUES (NULL), (TIME '12:30:00');
-- [query]
SELECT (count(*) <> ALL (SELECT 1 FROM t2 AS t3 WHERE CASE WHEN t2.c_time THEN 1 ELSE 0 END = 1)) FROM (SELECT t2__base.c_time AS c_time FROM t2 AS t2__base LIMIT 2000000000 OFFSET 0) AS t2 GROUP BY t2.c_time;
-- [reset]
DROP TABLE t2;
-- [equivalent]
CREATE TABLE t2 (c_time TIME);
INSERT INTO t2 VALUES (NULL), (TIME '12:30:00');
-- [query]
SELECT (count(*) <> ALL (SELECT 1 FROM t2 AS t3 WHERE t2.c_time)) FROM (SELECT t2__base.c_time AS c_time FROM t2 AS t2__base) AS t2 GROUP BY t2.c_time;
