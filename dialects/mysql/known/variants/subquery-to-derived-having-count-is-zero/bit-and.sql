-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: execution
-- what: the query gives 1 row on the plain tables and 0 on the equivalent side
-- why: BIT_AND of no rows has all bits set, so the test is true; with subquery_to_derived the subquery gives NULL
-- builders: none
-- blame: subquery_to_derived (changes the base answer)
-- wrong side: equivalent
--   The base side ran 25 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 25 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the identity hidden-test and the identity mirrored-comparison.
-- test format: mysqltest
-- object:
--   base t1
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t1 (c_int INT, c_int2 INT);
INSERT INTO t1 VALUES (1, 1);
-- [query]
SELECT a0.c_int2 FROM t1 AS a0 WHERE ((SELECT bit_and(1 + 0) FROM t1 AS a1 WHERE ((NOT EXISTS (SELECT 1 FROM t1 AS a2)) AND (a1.c_int = a0.c_int2))) >= 1);
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_int INT, c_int2 INT);
INSERT INTO t1 VALUES (1, 1);
SET optimizer_switch = 'subquery_to_derived=on';
-- [query]
SELECT a0.c_int2 FROM t1 AS a0 WHERE ((SELECT bit_and(1 + 0) FROM t1 AS a1 WHERE ((NOT EXISTS (SELECT 1 FROM t1 AS a2)) AND (a1.c_int = a0.c_int2))) >= 1);
