-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: rewrite
-- what: the query gives other values on the equivalent side than on the rewritten base side
-- why: the one group has a row, so the count is 1; selected twice in a sorted arm of a UNION, it is 0
-- builders: none
-- rewrite: identity count
-- blame: none
-- wrong side: unknown
--   The base side ran 17 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the identity hidden-number.
--   The equivalent side ran 17 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the identity count.
-- test format: mysqltest
-- object:
--   base t0
-- base answer: 2 rows
--     | 1 | 1 |
--   * | 0 | 0 |
-- equivalent answer: 2 rows
--     | 1 | 1 |
--   * | 1 | 1 |
-- [base]
CREATE TABLE t0 (c_int INT);
INSERT INTO t0 VALUES (1);
-- [query]
SELECT 1, 1 FROM t0 AS a0 UNION ALL (SELECT (count(*) - count(CASE WHEN 1 IS NULL THEN 1 END)), (count(*) - count(CASE WHEN 1 IS NULL THEN 1 END)) FROM t0 AS a1 GROUP BY a1.c_int ORDER BY 1 LIMIT 3);
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0 (c_int INT);
INSERT INTO t0 VALUES (1);
-- [query]
SELECT 1, 1 FROM t0 AS a0 UNION ALL (SELECT count(1), count(1) FROM t0 AS a1 GROUP BY a1.c_int ORDER BY 1 LIMIT 3);
