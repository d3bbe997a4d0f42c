-- eqgen finding, format 2
-- engine: sqlite
-- version: 3.54.1
-- kind: wrong-rows
-- oracle: object
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: a CAST to TEXT has that affinity, so '-5' < 1 is true; read from the index, it has none
-- builders: expression-index
-- blame: none
-- wrong side: equivalent
--   The base side ran 10 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 10 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the groups and aggregates computed by definition, a subquery evaluated alone and the identity hidden-test.
-- test format: tcl
-- base answer: 1 row
--   * | 2 |
-- equivalent answer: 1 row
--   * | 1 |
-- [base]
CREATE TABLE t (c_txt TEXT);
INSERT INTO t VALUES ('a'), ('-5');
-- [query]
SELECT count(DISTINCT a1.v3) FROM (SELECT 1 AS v2, (CAST(t.c_txt AS TEXT) < 1) AS v3 FROM t) AS a1 GROUP BY a1.v2;
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t (c_txt TEXT);
INSERT INTO t VALUES ('a'), ('-5');
CREATE INDEX t__1 ON t ((CAST(c_txt AS TEXT)));
-- [query]
SELECT count(DISTINCT a1.v3) FROM (SELECT 1 AS v2, (CAST(t.c_txt AS TEXT) < 1) AS v3 FROM t) AS a1 GROUP BY a1.v2;
