-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 0 rows on the plain tables and 1 on the equivalent side
-- why: 1 is not NULL, so the intersection is empty
-- builders: not-null
-- blame: none
-- plan: none
--   base:
--     -> Table scan on <intersect temporary>  (cost=3.44..3.44 rows=1)
--         -> Intersect materialize with deduplication  (cost=0.93..0.93 rows=1)
--             -> Table scan on a0  (cost=0.35 rows=1)
--             -> Table scan on a1  (cost=0.35 rows=1)
--   equivalent:
--     -> Table scan on <intersect temporary>  (cost=3.44..3.44 rows=1)
--         -> Intersect materialize with deduplication  (cost=0.93..0.93 rows=1)
--             -> Table scan on a0  (cost=0.35 rows=1)
--             -> Table scan on a1  (cost=0.35 rows=1)
-- wrong side: equivalent
--   the base side keeps its answer in 15 other ways
--   the equivalent side keeps its answer in 15 other ways
--   of 10 other objects, 9 give the base answer and 1 the equivalent one
-- test format: mysqltest
-- object:
--   not-null t0
--     base t0__base
-- base answer: 0 rows
-- equivalent answer: 1 row
--   * | 1 |
-- [base]
CREATE TABLE t0 (c_int INT, c_int2 INT);
INSERT INTO t0 VALUES (NULL, 1);
-- [query]
SELECT a0.c_int2 FROM t0 AS a0 INTERSECT SELECT a1.c_int FROM t0 AS a1;
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0 (c_int INT, c_int2 INT NOT NULL);
INSERT INTO t0 VALUES (NULL, 1);
-- [query]
SELECT a0.c_int2 FROM t0 AS a0 INTERSECT SELECT a1.c_int FROM t0 AS a1;
