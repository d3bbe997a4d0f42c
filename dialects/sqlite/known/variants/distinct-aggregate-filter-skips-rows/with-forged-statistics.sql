-- eqgen finding, format 2
-- engine: sqlite
-- version: 3.54.1
-- kind: wrong-rows
-- oracle: object
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: the first row passes the filter, so the count is 1
-- builders: sqlite-forged-stats
-- blame: none
-- plan: +covering +index +using -count -distinct -for -temp -tree -use
--   base:
--   * USE TEMP B-TREE FOR count(DISTINCT)
--   * SCAN t0
--   equivalent:
--   * SCAN t0 USING COVERING INDEX t0__1
-- wrong side: equivalent
--   the base side keeps its answer with: every switch off; automatic_index off
--   the equivalent side keeps its answer with: every switch off; automatic_index off
--   of 10 other objects, 10 give the base answer and 0 the equivalent one
-- test format: tcl
-- object:
--   sqlite-forged-stats t0
--     base t0__base
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 1 row
--   * | 0 |
-- [base]
CREATE TABLE t0 (c_int2 INTEGER, c_int3 INTEGER);
INSERT INTO t0 VALUES (1, 1), (0, 1);
-- [query]
SELECT count(DISTINCT t0.c_int3) FILTER (WHERE t0.c_int2) FROM t0;
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0 (c_int2 INTEGER, c_int3 INTEGER);
INSERT INTO t0 VALUES (1, 1), (0, 1);
CREATE INDEX t0__1 ON t0 (c_int3, c_int2);
ANALYZE t0;
UPDATE sqlite_stat1 SET stat = '1000000 500000 1' WHERE idx = 't0__1';
ANALYZE sqlite_master;
-- [query]
SELECT count(DISTINCT t0.c_int3) FILTER (WHERE t0.c_int2) FROM t0;
