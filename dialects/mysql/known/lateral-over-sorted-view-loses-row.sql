-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 5 rows on the plain tables and 4 on the equivalent side
-- why: five rows have a partner, and LIMIT 5 keeps them all; over the view one is lost
-- builders: rank-filter
-- blame: none
-- wrong side: equivalent
--   The base side ran 21 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 21 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the rows of FROM stored first.
-- test format: mysqltest
-- object:
--   rank-filter t0
--     base t0__base
-- base answer: 5 rows
--     | 1 |
--     | 1 |
--     | 1 |
--     | 1 |
--   * | 1 |
-- equivalent answer: 4 rows
--     | 1 |
--     | 1 |
--     | 1 |
--     | 1 |
-- [base]
CREATE TABLE t0 (c_int INT, c_int2 INT);
INSERT INTO t0 VALUES (1, 1), (1, 1), (1, 1), (1, 1), (1, 1), (1, 0);
-- [query]
SELECT a0.c_int FROM t0 AS a0 JOIN LATERAL (SELECT 1 AS v0 FROM t0 AS a2 WHERE (a0.c_int2 = 1) LIMIT 1) AS a1 ON TRUE ORDER BY 1 LIMIT 5;
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0__base (c_int INT, c_int2 INT);
INSERT INTO t0__base VALUES (1, 1), (1, 1), (1, 1), (1, 1), (1, 1), (1, 0);
CREATE VIEW t0 AS SELECT c_int, c_int2 FROM (SELECT c_int, c_int2, ROW_NUMBER() OVER (ORDER BY c_int2) AS n FROM t0__base) a WHERE n >= 1;
-- [query]
SELECT a0.c_int FROM t0 AS a0 JOIN LATERAL (SELECT 1 AS v0 FROM t0 AS a2 WHERE (a0.c_int2 = 1) LIMIT 1) AS a1 ON TRUE ORDER BY 1 LIMIT 5;
