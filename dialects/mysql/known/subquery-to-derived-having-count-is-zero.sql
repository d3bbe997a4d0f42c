-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: execution
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: no row matches, so the count is 0 and HAVING keeps the one group; with subquery_to_derived the subquery gives NULL
-- builders: none
-- blame: subquery_to_derived (changes the base answer)
-- wrong side: unknown
--   The base side ran 21 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with every switch off and subquery_to_derived off.
--   The equivalent side ran 21 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the identity hidden-test and the identity mirrored-comparison.
-- test format: mysqltest
-- object:
--   base t1
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 1 row
--   * | NULL |
-- [base]
CREATE TABLE t1 (c_int2 INT, c_int5 INT);
INSERT INTO t1 VALUES (1, 0);
-- [query]
SELECT (SELECT 1 FROM t1 AS a1 WHERE (a1.c_int2 = a0.c_int5) HAVING (count(*) = 0)) FROM t1 AS a0;
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_int2 INT, c_int5 INT);
INSERT INTO t1 VALUES (1, 0);
SET optimizer_switch = 'subquery_to_derived=on';
-- [query]
SELECT (SELECT 1 FROM t1 AS a1 WHERE (a1.c_int2 = a0.c_int5) HAVING (count(*) = 0)) FROM t1 AS a0;
