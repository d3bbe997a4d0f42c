-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 0 rows on the plain tables and 1 on the equivalent side
-- why: no month is 1, so the INTERSECT is empty; NULL is taken for a match
-- builders: rank-filter
-- blame: none
-- wrong side: unknown
--   The base side ran 15 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 15 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The query ran on 10 other objects with the same rows: 6 gave the base side's answer, and 4 the equivalent side's.
-- test format: mysqltest
-- object:
--   rank-filter t
--     base t__base
-- base answer: 0 rows
-- equivalent answer: 1 row
--   * | 1 |
-- [base]
CREATE TABLE t (c_ts DATETIME(3));
INSERT INTO t VALUES (TIMESTAMP '1999-12-31 23:59:59'), (NULL);
-- [query]
SELECT 1 FROM t AS a0 INTERSECT ALL SELECT month(a1.c_ts) FROM t AS a1;
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t__base (c_ts DATETIME(3));
INSERT INTO t__base VALUES (TIMESTAMP '1999-12-31 23:59:59'), (NULL);
CREATE VIEW t AS SELECT c_ts FROM (SELECT c_ts, ROW_NUMBER() OVER (ORDER BY c_ts) AS n FROM t__base) a WHERE n >= 1;
-- [query]
SELECT 1 FROM t AS a0 INTERSECT ALL SELECT month(a1.c_ts) FROM t AS a1;
