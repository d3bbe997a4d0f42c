-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 0 rows on the plain tables and 1 on the equivalent side
-- why: the INTERSECT ALL has a row, so NULL NOT IN it is NULL; one side takes it for empty
-- builders: limit-fence
-- blame: block_nested_loop (changes the base answer)
-- wrong side: unknown
--   The base side ran 25 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with joins with their sides swapped, every switch off and block_nested_loop off.
--   The equivalent side ran 25 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with a subquery evaluated alone, the identity hidden-test and the identity mirrored-comparison.
-- test format: mysqltest
-- object:
--   base t0
--   limit-fence t1
--     base t1__base
-- base answer: 0 rows
-- equivalent answer: 1 row
--   * | 1 |
-- [base]
CREATE TABLE t0 (c_date2 DATE);
INSERT INTO t0 VALUES (NULL);
CREATE TABLE t1 (c_date DATE, c_int INT);
INSERT INTO t1 VALUES (DATE '1999-12-31', 1), (NULL, 1);
-- [query]
SELECT 1 FROM t0 AS a0 WHERE (NULL NOT IN (SELECT a2.c_date2 FROM t0 AS a2 INTERSECT ALL SELECT a3.c_date FROM t1 AS a3 JOIN t1 AS a4 ON TRUE WHERE (a4.c_int = a3.c_int)));
-- [reset]
DROP TABLE t1;
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0 (c_date2 DATE);
INSERT INTO t0 VALUES (NULL);
CREATE TABLE t1__base (c_date DATE, c_int INT);
INSERT INTO t1__base VALUES (DATE '1999-12-31', 1), (NULL, 1);
CREATE VIEW t1 AS SELECT c_date, c_int FROM (SELECT c_date, c_int FROM t1__base  LIMIT 100000000) a;
-- [query]
SELECT 1 FROM t0 AS a0 WHERE (NULL NOT IN (SELECT a2.c_date2 FROM t0 AS a2 INTERSECT ALL SELECT a3.c_date FROM t1 AS a3 JOIN t1 AS a4 ON TRUE WHERE (a4.c_int = a3.c_int)));
