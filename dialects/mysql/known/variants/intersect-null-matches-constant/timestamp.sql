-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: execution
-- what: the query gives 0 rows on the plain tables and 1 on the equivalent side
-- why: NULL equals no other value; the set operation takes it for a match
-- builders: none
-- blame: none
-- wrong side: unknown
--   The base side ran 14 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 14 more times, each with an optimisation off or its query rewritten. Its answer never changed.
-- test format: mysqltest
-- object:
--   base t0
-- base answer: 0 rows
-- equivalent answer: 1 row
--   * | '2020-02-29 00:00:00' |
-- [base]
CREATE TABLE t0 (c_ts DATETIME(3), c_int INT);
INSERT INTO t0 VALUES (TIMESTAMP '1999-12-31 23:59:59', 1), (NULL, 0);
-- [query]
SELECT TIMESTAMP '2020-02-29 00:00:00' FROM t0 AS a0 INTERSECT SELECT max(a1.c_ts) FROM t0 AS a1 GROUP BY a1.c_int;
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0 (c_ts DATETIME(3), c_int INT);
INSERT INTO t0 VALUES (TIMESTAMP '1999-12-31 23:59:59', 1), (NULL, 0);
SET tmp_table_size = 16384;
-- [query]
SELECT TIMESTAMP '2020-02-29 00:00:00' FROM t0 AS a0 INTERSECT SELECT max(a1.c_ts) FROM t0 AS a1 GROUP BY a1.c_int;
