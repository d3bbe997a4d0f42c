-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: rewrite
-- what: the query gives 6 rows on the rewritten base side and 0 on the equivalent side
-- why: DISTINCT leaves one row and the OFFSET skips it, so NOT EXISTS is true
-- builders: none
-- rewrite: identity exists
-- blame: subquery_to_derived (changes the equivalent answer)
-- wrong side: unknown
--   The base side ran 20 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with bare column names and aliases, the rows of FROM stored first and the rows of FROM and WHERE stored first, among others.
--   The equivalent side ran 20 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the identity exists.
-- test format: mysqltest
-- object:
--   base t3
-- base answer: 6 rows
--   * | 1 |
--   * | 1 |
--   * | 1 |
--   * | 1 |
--   * | 1 |
--   * | 1 |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t3 (c_int INT);
INSERT INTO t3 VALUES (1), (1), (1), (1), (1), (1);
-- [query]
SELECT 1 FROM t3 AS a0 WHERE ((SELECT count(*) FROM (SELECT DISTINCT 1 FROM t3 AS a1 LIMIT 100 OFFSET 5) AS z) = 0);
-- [reset]
DROP TABLE t3;
-- [equivalent]
CREATE TABLE t3 (c_int INT);
INSERT INTO t3 VALUES (1), (1), (1), (1), (1), (1);
-- [query]
SELECT 1 FROM t3 AS a0 WHERE (NOT EXISTS (SELECT DISTINCT 1 FROM t3 AS a1 LIMIT 100 OFFSET 5));
