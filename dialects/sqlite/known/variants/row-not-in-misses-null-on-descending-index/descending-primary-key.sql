-- eqgen finding, format 2
-- engine: sqlite
-- version: 3.54.1
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 0 rows on the plain tables and 2 on the equivalent side
-- why: (1, NULL) against (1, 1) is unknown, so NOT IN keeps no row
-- builders: sqlite-clustered
-- blame: none
-- wrong side: equivalent
--   The base side ran 10 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 10 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with IN as a comparison with each row and a subquery evaluated alone.
--   On duckdb v2.0.0, the query gives the base side's answer.
-- test format: tcl
-- base answer: 0 rows
-- equivalent answer: 2 rows
--   * | 1 |
--   * | 1 |
-- [base]
CREATE TABLE t (c_int INTEGER, c_int2 INTEGER);
INSERT INTO t VALUES (1, 1), (0, 1);
-- [query]
SELECT 1 FROM t AS a1 WHERE ((1, NULL) NOT IN (SELECT a2.c_int, a2.c_int2 FROM t AS a2));
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t (c_int INTEGER, c_int2 INTEGER, PRIMARY KEY (c_int DESC)) WITHOUT ROWID;
INSERT INTO t VALUES (1, 1), (0, 1);
-- [query]
SELECT 1 FROM t AS a1 WHERE ((1, NULL) NOT IN (SELECT a2.c_int, a2.c_int2 FROM t AS a2));
