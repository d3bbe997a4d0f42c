-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: execution
-- what: the query gives 0 rows on the plain tables and 1 on the equivalent side
-- why: NULL = NULL is not true, so the join has no row
-- builders: view
-- blame: derived_merge (changes the base answer)
-- wrong side: equivalent
--   The base side ran 21 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 21 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the identity hidden-test and the identity mirrored-comparison.
-- test format: mysqltest
-- base answer: 0 rows
-- equivalent answer: 1 row
--   * | NULL | NULL |
-- [base]
CREATE TABLE t2 (c_int INT);
INSERT INTO t2 VALUES (NULL);
-- [query]
SELECT a1.c_int, a0.c_int FROM t2 AS a0 JOIN t2 AS a1 ON ((a1.c_int <=> a0.c_int) AND (a1.c_int = a0.c_int));
-- [reset]
DROP TABLE t2;
-- [equivalent]
CREATE TABLE t2__base (c_int INT);
INSERT INTO t2__base VALUES (NULL);
CREATE VIEW t2 AS SELECT c_int FROM t2__base;
SET optimizer_switch = 'derived_merge=off';
-- [query]
SELECT a1.c_int, a0.c_int FROM t2 AS a0 JOIN t2 AS a1 ON ((a1.c_int <=> a0.c_int) AND (a1.c_int = a0.c_int));
