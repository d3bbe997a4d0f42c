-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 2 rows on the plain tables and 1 on the equivalent side
-- why: no group passes both the filter and HAVING, so the join is empty; both sides give rows
-- builders: rank-filter
-- blame: none
-- wrong side: unknown
--   The base side ran 20 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 20 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The query ran on 10 other objects with the same rows: 3 gave the base side's answer, and 6 the equivalent side's.
-- test format: mysqltest
-- object:
--   rank-filter t1
--     base t1__base
-- base answer: 2 rows
--     | 1 |
--   * | 1 |
-- equivalent answer: 1 row
--     | 1 |
-- [base]
CREATE TABLE t1 (c_int INT);
INSERT INTO t1 VALUES (NULL), (1), (NULL), (1);
-- [query]
SELECT a0.c_int FROM t1 AS a0 JOIN LATERAL (SELECT DISTINCT 1 AS v0 FROM t1 AS a2 WHERE (a2.c_int = a0.c_int) GROUP BY a2.c_int HAVING (a2.c_int IS NULL)) AS a1 ON TRUE;
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1__base (c_int INT);
INSERT INTO t1__base VALUES (NULL), (1), (NULL), (1);
CREATE VIEW t1 AS SELECT c_int FROM (SELECT c_int, ROW_NUMBER() OVER (ORDER BY c_int) AS n FROM t1__base) a WHERE n >= 1;
-- [query]
SELECT a0.c_int FROM t1 AS a0 JOIN LATERAL (SELECT DISTINCT 1 AS v0 FROM t1 AS a2 WHERE (a2.c_int = a0.c_int) GROUP BY a2.c_int HAVING (a2.c_int IS NULL)) AS a1 ON TRUE;
