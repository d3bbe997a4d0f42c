-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: execution
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: the second execution has a row, so the sum is 1; it gives the NULL of the first
-- builders: none
-- blame: none
-- wrong side: equivalent
--   The base side ran 22 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 22 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with comparisons with their operands swapped, bare column names and aliases and the rows of FROM stored first, among others.
--   On sqlite 3.54.1 and duckdb v2.0.0, the query gives the base side's answer.
-- test format: mysqltest
-- object:
--   base t1
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 1 row
--   * | NULL |
-- [base]
CREATE TABLE t1 (c_int INT);
INSERT INTO t1 VALUES (1);
-- [query]
SELECT (SELECT sum(t1.c_int)) FROM t1 WHERE (t1.c_int = CAST(1 AS SIGNED));
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_int INT);
INSERT INTO t1 VALUES (1);
-- [query]
PREPARE q FROM 'SELECT (SELECT sum(t1.c_int)) FROM t1 WHERE (t1.c_int = CAST(? AS SIGNED))';
SET @p0 = 0;
-- [may-fail]
EXECUTE q USING @p0;
SET @p0 = 1;
EXECUTE q USING @p0;
