-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 2 rows on the plain tables and 1 on the equivalent side
-- why: <=> matches both NULLs; the lookup finds only one
-- builders: unique-index
-- blame: subquery_to_derived (changes the equivalent answer)
-- wrong side: equivalent
--   The base side ran 19 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 19 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the rows of FROM stored first, the WHERE clause evaluated in the select list and the identity hidden-test.
-- test format: mysqltest
-- base answer: 2 rows
--     | NULL |
--   * | NULL |
-- equivalent answer: 1 row
--     | NULL |
-- [base]
CREATE TABLE t1 (c_int INT);
INSERT INTO t1 VALUES (NULL), (NULL);
-- [query]
SELECT t1.c_int FROM t1 WHERE (t1.c_int <=> CAST(NULL AS DECIMAL(9,2)));
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_int INT);
INSERT INTO t1 VALUES (NULL), (NULL);
CREATE UNIQUE INDEX t1__1 ON t1 (c_int);
-- [query]
SELECT t1.c_int FROM t1 WHERE (t1.c_int <=> CAST(NULL AS DECIMAL(9,2)));
