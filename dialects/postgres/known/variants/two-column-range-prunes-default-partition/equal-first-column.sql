-- eqgen finding, format 2
-- engine: postgres
-- version: 18.6
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 1 row on the plain tables and 0 on the equivalent side
-- why: the same, with an equality on the first key column
-- builders: postgres-two-column-range
-- blame: partition_pruning (changes the equivalent answer)
-- plan: +and +append +scan +seq -false -one -result -time
--   base:
--   * Seq Scan on t1
--   *   Filter: ((c_int >= 1) AND (c_int2 = 1))
--   equivalent:
--   * Result
--   *   One-Time Filter: false
-- wrong side: equivalent
--   the base side keeps its answer in 28 other ways
--   the equivalent side gives the base answer in 7 other ways
--   the equivalent side keeps its answer in 21 other ways
-- test format: pg-regress
-- object:
--   postgres-two-column-range t1
--     base t1__base
-- base answer: 1 row
--   * | 1 | 1 |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t1 (c_int INTEGER, c_int2 INTEGER);
INSERT INTO t1 VALUES (1, 1);
-- [query]
SELECT t1.c_int2, t1.c_int FROM t1 WHERE ((t1.c_int2 = 1) AND (t1.c_int >= 1));
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_int INTEGER, c_int2 INTEGER) PARTITION BY RANGE (c_int2, c_int);
CREATE TABLE t1__1 PARTITION OF t1 FOR VALUES FROM (-1, 0) TO (1, 1);
CREATE TABLE t1__2 PARTITION OF t1 FOR VALUES FROM (2, MINVALUE) TO (2, MAXVALUE);
CREATE TABLE t1__3 PARTITION OF t1 DEFAULT;
INSERT INTO t1 VALUES (1, 1);
-- [query]
SELECT t1.c_int2, t1.c_int FROM t1 WHERE ((t1.c_int2 = 1) AND (t1.c_int >= 1));
