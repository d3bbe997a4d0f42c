-- eqgen finding, format 2
-- engine: sqlite
-- version: 3.54.1
-- kind: wrong-rows
-- oracle: object
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: a CAST to NUMERIC has that affinity, so -5 equals '-5'; read from the index inside a FILTER, it has none
-- builders: expression-index
-- blame: none
-- wrong side: equivalent
--   The base side ran 9 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 9 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the groups and aggregates computed by definition and the identity hidden-test.
--   On duckdb v2.0.0, the query gives the base side's answer.
-- test format: tcl
-- object:
--   expression-index t1
--     base t1__base
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 1 row
--   * | 0 |
-- [base]
CREATE TABLE t1 (c_txt TEXT);
INSERT INTO t1 VALUES ('-5');
-- [query]
SELECT count(*) FILTER (WHERE (CAST(t1.c_txt AS NUMERIC) = '-5')) FROM t1 GROUP BY CAST(t1.c_txt AS NUMERIC);
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_txt TEXT);
INSERT INTO t1 VALUES ('-5');
CREATE INDEX t1__1 ON t1 ((CAST(c_txt AS NUMERIC)));
-- [query]
SELECT count(*) FILTER (WHERE (CAST(t1.c_txt AS NUMERIC) = '-5')) FROM t1 GROUP BY CAST(t1.c_txt AS NUMERIC);
