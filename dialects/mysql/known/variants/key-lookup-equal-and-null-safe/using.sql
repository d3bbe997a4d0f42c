-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: execution
-- what: the query gives 0 rows on the plain tables and 1 on the equivalent side
-- why: NULL = NULL is not true; the lookup on <=> is taken to cover USING as well
-- builders: view
-- blame: derived_merge (changes the base answer)
-- wrong side: equivalent
--   The base side ran 15 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 15 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the identity hidden-test.
-- test format: mysqltest
-- object:
--   view t1
--     base t1__base
-- base answer: 0 rows
-- equivalent answer: 1 row
--   * | NULL |
-- [base]
CREATE TABLE t1 (c_big BIGINT, c_ts DATETIME(3));
INSERT INTO t1 VALUES (1, NULL);
-- [query]
SELECT a2.c_ts FROM t1 AS a1 JOIN t1 AS a2 USING (c_big, c_ts) WHERE (c_ts <=> a2.c_ts);
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1__base (c_big BIGINT, c_ts DATETIME(3));
INSERT INTO t1__base VALUES (1, NULL);
CREATE VIEW t1 AS SELECT c_big, c_ts FROM t1__base;
SET optimizer_switch = 'derived_merge=off';
-- [query]
SELECT a2.c_ts FROM t1 AS a1 JOIN t1 AS a2 USING (c_big, c_ts) WHERE (c_ts <=> a2.c_ts);
