-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 1 row on the plain tables and 0 on the equivalent side
-- why: DISTINCT is applied before HAVING, and keeps the row of a group that HAVING then removes
-- builders: rank-filter
-- blame: none
-- wrong side: unknown
--   The base side ran 20 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 20 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The query ran on 10 other objects with the same rows: 5 gave the base side's answer, and 4 the equivalent side's.
-- test format: mysqltest
-- object:
--   rank-filter t1
--     base t1__base
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t1 (c_ts DATETIME(3));
INSERT INTO t1 VALUES (TIMESTAMP '2020-02-29 00:00:00'), (NULL);
-- [query]
SELECT DISTINCT coalesce(count(*), NULL) FROM t1 GROUP BY t1.c_ts HAVING (TIMESTAMP '2020-02-29 00:00:00' = t1.c_ts);
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1__base (c_ts DATETIME(3));
INSERT INTO t1__base VALUES (TIMESTAMP '2020-02-29 00:00:00'), (NULL);
CREATE VIEW t1 AS SELECT c_ts FROM (SELECT c_ts, ROW_NUMBER() OVER (ORDER BY c_ts) AS n FROM t1__base) a WHERE n >= 1;
-- [query]
SELECT DISTINCT coalesce(count(*), NULL) FROM t1 GROUP BY t1.c_ts HAVING (TIMESTAMP '2020-02-29 00:00:00' = t1.c_ts);
