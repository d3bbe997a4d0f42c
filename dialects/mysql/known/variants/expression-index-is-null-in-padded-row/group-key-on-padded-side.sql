-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 1 row on the plain tables and 2 on the equivalent side
-- why: <=> is 0 for a padded row too, so there is one group; read from the index, it is NULL
-- builders: expression-index
-- blame: none
-- wrong side: equivalent
--   The base side ran 21 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 21 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the rows of FROM stored first and the identity hidden-test.
-- test format: mysqltest
-- object:
--   expression-index t
--     base t__base
-- base answer: 1 row
--     | 1 |
-- equivalent answer: 2 rows
--     | 1 |
--   * | 1 |
-- [base]
CREATE TABLE t (c_int INT, c_int2 INT);
INSERT INTO t VALUES (1, 1), (1, 0);
-- [query]
SELECT 1 FROM t AS a0 LEFT JOIN t AS a1 ON (1 = a0.c_int2) GROUP BY (a1.c_int <=> 0);
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t (c_int INT, c_int2 INT);
INSERT INTO t VALUES (1, 1), (1, 0);
CREATE INDEX t__1 ON t (((c_int <=> 0)));
-- [query]
SELECT 1 FROM t AS a0 LEFT JOIN t AS a1 ON (1 = a0.c_int2) GROUP BY (a1.c_int <=> 0);
