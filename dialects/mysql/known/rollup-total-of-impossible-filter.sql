-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: GROUPING is 1 in the total row of a ROLLUP; it is 0 once the filter is known to be impossible
-- builders: primary-key
-- blame: none
-- wrong side: equivalent
--   The base side ran 18 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 18 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the rows of FROM stored first, the rows of FROM and WHERE stored first and the WHERE clause evaluated in the select list.
-- test format: mysqltest
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 1 row
--   * | 0 |
-- [base]
CREATE TABLE t (c_int INT, c_int2 INT);
-- [query]
SELECT GROUPING(t.c_int) FROM t WHERE (t.c_int2 IS NULL) GROUP BY t.c_int WITH ROLLUP;
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t (c_int INT, c_int2 INT PRIMARY KEY);
-- [query]
SELECT GROUPING(t.c_int) FROM t WHERE (t.c_int2 IS NULL) GROUP BY t.c_int WITH ROLLUP;
