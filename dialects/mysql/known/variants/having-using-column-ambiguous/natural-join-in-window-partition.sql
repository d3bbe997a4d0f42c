-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: error
-- oracle: object
-- what: a statement fails on the plain tables: 1052 Column 'c_int2' in window partition by is ambiguous
-- why: the merged column of a NATURAL join is a valid name, as the view shows; on the plain table it is called ambiguous
-- error: 1052 Column 'c_int2' in window partition by is ambiguous
-- builders: same-cast
-- blame: none
-- wrong side: base
--   The other side runs the same statements without an error.
-- test format: mysqltest
-- object:
--   same-cast t0
--     base t0__base
-- base answer: error: 1052 Column 'c_int2' in window partition by is ambiguous
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t0 (c_int2 INT);
-- [query]
SELECT 1 FROM (SELECT a1.c_int2 AS v0, c_int2 AS v1, count(*) OVER (PARTITION BY c_int2) AS v3 FROM t0 AS a0 NATURAL LEFT JOIN t0 AS a1) AS a2;
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0__base (c_int2 INT);
CREATE VIEW t0 AS SELECT CAST(c_int2 AS SIGNED) AS c_int2 FROM t0__base;
-- [query]
SELECT 1 FROM (SELECT a1.c_int2 AS v0, c_int2 AS v1, count(*) OVER (PARTITION BY c_int2) AS v3 FROM t0 AS a0 NATURAL LEFT JOIN t0 AS a1) AS a2;
