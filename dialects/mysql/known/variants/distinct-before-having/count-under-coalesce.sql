-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 1 row on the plain tables and 0 on the equivalent side
-- why: the group with key 10 passes HAVING; DISTINCT is applied first and keeps only the other group's row
-- builders: rank-filter
-- blame: none
-- wrong side: equivalent
--   The base side ran 19 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 19 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The query ran on 10 other objects with the same rows: 5 gave the base side's answer, and 4 the equivalent side's.
--   On sqlite 3.54.1 and duckdb v2.0.0, the query gives the base side's answer.
-- test format: mysqltest
-- object:
--   rank-filter t
--     base t__base
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t (c_real DOUBLE);
INSERT INTO t VALUES (CAST(10.0 AS DOUBLE)), (NULL);
-- [query]
SELECT DISTINCT coalesce(count(*), NULL) FROM t GROUP BY t.c_real HAVING (t.c_real = CAST(10.0 AS DOUBLE));
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t__base (c_real DOUBLE);
INSERT INTO t__base VALUES (CAST(10.0 AS DOUBLE)), (NULL);
CREATE VIEW t AS SELECT c_real FROM (SELECT c_real, ROW_NUMBER() OVER (ORDER BY c_real) AS n FROM t__base) a WHERE n >= 1;
-- [query]
SELECT DISTINCT coalesce(count(*), NULL) FROM t GROUP BY t.c_real HAVING (t.c_real = CAST(10.0 AS DOUBLE));
