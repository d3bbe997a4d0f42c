-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 0 rows on the plain tables and 1 on the equivalent side
-- why: no integer equals a fraction; the lookup on the stored view's key rounds it and does not test again
-- builders: limit-fence
-- blame: none
-- wrong side: equivalent
--   The base side ran 20 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 20 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the rows of FROM stored first, the WHERE clause evaluated in the select list and the identity hidden-test.
--   On sqlite 3.54.1 and duckdb v2.0.0, the query gives the base side's answer.
-- test format: mysqltest
-- object:
--   limit-fence t
--     base t__base
-- base answer: 0 rows
-- equivalent answer: 1 row
--   * | 3 |
-- [base]
CREATE TABLE t (c_int2 INT);
INSERT INTO t VALUES (3);
-- [query]
SELECT t.c_int2 FROM t WHERE (t.c_int2 = coalesce(2.75, NULL));
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t__base (c_int2 INT);
INSERT INTO t__base VALUES (3);
CREATE VIEW t AS SELECT c_int2 FROM (SELECT c_int2 FROM t__base  LIMIT 100000000) a;
-- [query]
SELECT t.c_int2 FROM t WHERE (t.c_int2 = coalesce(2.75, NULL));
