-- eqgen finding, format 1
-- engine: sqlite
-- version: 3.54.1
-- kind: wrong-rows
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: the row (1, 1) passes the filter, so the sum is 1; with the index and its statistics it is NULL
-- builders: sqlite-forged-stats
-- blame: none
-- object:
--   sqlite-forged-stats t0
--     base t0__base
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 1 row
--   * | NULL |
-- [base]
CREATE TABLE t0 (c_int INTEGER, c_int2 INTEGER);
INSERT INTO t0 VALUES (1, 1), (0, 1);
-- [query]
SELECT sum(DISTINCT t0.c_int2) FILTER (WHERE t0.c_int) FROM t0;
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0 (c_int INTEGER, c_int2 INTEGER);
INSERT INTO t0 VALUES (1, 1), (0, 1);
CREATE INDEX t0__1 ON t0 (c_int2, c_int);
ANALYZE t0;
UPDATE sqlite_stat1 SET stat = '1000000 500000 250000' WHERE idx = 't0__1';
ANALYZE sqlite_master;
-- [query]
SELECT sum(DISTINCT t0.c_int2) FILTER (WHERE t0.c_int) FROM t0;
