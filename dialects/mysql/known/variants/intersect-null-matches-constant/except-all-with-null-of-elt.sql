-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 1 row on the plain tables and 0 on the equivalent side
-- why: no row of the right side is 'a', so EXCEPT keeps it; a NULL is taken for a match
-- builders: rank-filter
-- blame: none
-- wrong side: unknown
--   The base side ran 15 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 15 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The query ran on 10 other objects with the same rows: 6 gave the base side's answer, and 4 the equivalent side's.
-- test format: mysqltest
-- object:
--   rank-filter t
--     base t__base
-- base answer: 1 row
--   * | 'a' |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t (c_int2 INT);
INSERT INTO t VALUES (1), (0);
-- [query]
SELECT 'a' EXCEPT ALL SELECT elt(t.c_int2 % 3, '0', 'a') FROM t;
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t__base (c_int2 INT);
INSERT INTO t__base VALUES (1), (0);
CREATE VIEW t AS SELECT c_int2 FROM (SELECT c_int2, ROW_NUMBER() OVER (ORDER BY c_int2) AS n FROM t__base) a WHERE n >= 1;
-- [query]
SELECT 'a' EXCEPT ALL SELECT elt(t.c_int2 % 3, '0', 'a') FROM t;
