-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 2 rows on the plain tables and 1 on the equivalent side
-- why: NULL = NULL is not true; the lookup on <=> is taken to cover the = as well
-- builders: view
-- blame: derived_merge (changes the equivalent answer)
-- wrong side: unknown
--   The base side ran 24 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with a subquery evaluated alone, the rows of FROM stored first and the WHERE clause evaluated in the select list, among others.
--   The equivalent side ran 24 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with every switch off and derived_merge off.
-- test format: mysqltest
-- object:
--   view t
--     base t__base
-- base answer: 2 rows
--     | 1    | 1    |
--   * | NULL | NULL |
-- equivalent answer: 1 row
--     | 1 | 1 |
-- [base]
CREATE TABLE t (c_int INT, c_int3 INT);
INSERT INTO t VALUES (1, NULL), (NULL, 1);
-- [query]
SELECT a0.v0, a3.c_int FROM (SELECT DISTINCT a1.c_int3 AS v0 FROM t AS a1) AS a0 JOIN t AS a3 ON (a0.v0 = a3.c_int) WHERE (a0.v0 <=> a3.c_int);
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t__base (c_int INT, c_int3 INT);
INSERT INTO t__base VALUES (1, NULL), (NULL, 1);
CREATE VIEW t AS SELECT c_int, c_int3 FROM t__base;
-- [query]
SELECT a0.v0, a3.c_int FROM (SELECT DISTINCT a1.c_int3 AS v0 FROM t AS a1) AS a0 JOIN t AS a3 ON (a0.v0 = a3.c_int) WHERE (a0.v0 <=> a3.c_int);
