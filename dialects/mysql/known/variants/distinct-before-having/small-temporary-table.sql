-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: execution
-- what: the query gives 1 row on the plain tables and 0 on the equivalent side
-- why: the group with key 1 passes HAVING; DISTINCT is applied first and keeps only the other group
-- builders: none
-- blame: none
-- wrong side: equivalent
--   The base side ran 20 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 20 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   On sqlite 3.54.1 and duckdb v2.0.0, the query gives the base side's answer.
-- test format: mysqltest
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t1 (c_int INT);
INSERT INTO t1 VALUES (1), (0);
-- [query]
SELECT DISTINCT coalesce(count(*), NULL) FROM t1 GROUP BY t1.c_int HAVING (t1.c_int = 1);
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_int INT);
INSERT INTO t1 VALUES (1), (0);
SET tmp_table_size = 16384;
-- [query]
SELECT DISTINCT coalesce(count(*), NULL) FROM t1 GROUP BY t1.c_int HAVING (t1.c_int = 1);
