-- eqgen finding, format 1
-- engine: sqlite
-- version: 3.54.1
-- kind: wrong-rows
-- what: the query gives 0 rows on the plain tables and 2 on the equivalent side
-- why: (1, 1) against (1, NULL) is unknown, so NOT IN keeps no row; with the index it keeps both
-- builders: compound-index
-- blame: none
-- object:
--   compound-index t1
--     base t1__base
-- base answer: 0 rows
-- equivalent answer: 2 rows
--   * | 1 |
--   * | 1 |
-- [base]
CREATE TABLE t1 (c_int2 INTEGER, c_int3 INTEGER);
INSERT INTO t1 VALUES (1, NULL), (1, 0);
-- [query]
SELECT 1 FROM t1 AS a1 WHERE ((1, 1) NOT IN (SELECT a2.c_int2, a2.c_int3 FROM t1 AS a2));
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_int2 INTEGER, c_int3 INTEGER);
INSERT INTO t1 VALUES (1, NULL), (1, 0);
CREATE INDEX t1__1 ON t1 (c_int2 DESC, c_int3);
-- [query]
SELECT 1 FROM t1 AS a1 WHERE ((1, 1) NOT IN (SELECT a2.c_int2, a2.c_int3 FROM t1 AS a2));
