-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: rewrite
-- what: the query gives 4 rows on the rewritten base side and 3 on the equivalent side
-- why: four rows have a partner, and LIMIT 4 keeps them all; one is lost
-- builders: none
-- rewrite: the rows of FROM stored first
-- blame: none
-- wrong side: unknown
--   The base side ran 20 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with comparisons with their operands swapped, bare column names and aliases and the identity hidden-number, among others.
--   The equivalent side ran 20 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the rows of FROM stored first.
-- test format: mysqltest
-- base answer: 4 rows
--     | 1 |
--     | 1 |
--     | 1 |
--   * | 1 |
-- equivalent answer: 3 rows
--     | 1 |
--     | 1 |
--     | 1 |
-- [base]
CREATE TABLE t1 (c_int INT);
INSERT INTO t1 VALUES (1), (0), (1), (1), (1);
CREATE TEMPORARY TABLE eqgen_part (a0_c_int INT);
INSERT INTO eqgen_part SELECT a0.c_int FROM t1 AS a0 JOIN LATERAL (SELECT DISTINCT 1 AS v1 FROM t1 AS a5 WHERE (a0.c_int = 1)) AS a1 ON TRUE;
-- [query]
SELECT p.a0_c_int FROM eqgen_part AS p ORDER BY 1 LIMIT 4;
-- [reset]
DROP TABLE eqgen_part;
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_int INT);
INSERT INTO t1 VALUES (1), (0), (1), (1), (1);
-- [query]
SELECT a0.c_int FROM t1 AS a0 JOIN LATERAL (SELECT DISTINCT 1 AS v1 FROM t1 AS a5 WHERE (a0.c_int = 1)) AS a1 ON TRUE ORDER BY 1 LIMIT 4;
