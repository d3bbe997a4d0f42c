-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 2 rows on the plain tables and 0 on the equivalent side
-- why: 1 differs from 1.50, so <> ANY is true; with a view in the arms of the INTERSECT no row passes
-- builders: rank-filter
-- blame: none
-- wrong side: equivalent
--   The base side ran 24 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 24 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with a subquery evaluated alone.
-- test format: mysqltest
-- object:
--   rank-filter t2
--     base t2__base
-- base answer: 2 rows
--   * | 1 |
--   * | 1 |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t2 (c_dec DECIMAL(9,2), c_int INT);
INSERT INTO t2 VALUES (1.50, 1), (-1.75, 0);
-- [query]
SELECT 1 FROM t2 AS a0 WHERE (1 <> ANY (SELECT a1.c_dec FROM t2 AS a1 INTERSECT SELECT a2.c_dec FROM t2 AS a2 WHERE (a2.c_int = 1)));
-- [reset]
DROP TABLE t2;
-- [equivalent]
CREATE TABLE t2__base (c_dec DECIMAL(9,2), c_int INT);
INSERT INTO t2__base VALUES (1.50, 1), (-1.75, 0);
CREATE VIEW t2 AS SELECT c_dec, c_int FROM (SELECT c_dec, c_int, ROW_NUMBER() OVER (ORDER BY c_dec) AS n FROM t2__base) a WHERE n >= 1;
-- [query]
SELECT 1 FROM t2 AS a0 WHERE (1 <> ANY (SELECT a1.c_dec FROM t2 AS a1 INTERSECT SELECT a2.c_dec FROM t2 AS a2 WHERE (a2.c_int = 1)));
