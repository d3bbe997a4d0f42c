-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 1 row on the plain tables and 0 on the equivalent side
-- why: NULL = NULL is not true, so NOT EXISTS keeps the row
-- builders: union-empty
-- blame: none
-- plan: +all +covering +filter +index +lookup +loop +materialize +nested +union +using -conditions -extra -hash
--   base:
--   * -> Hash antijoin (a0.c_int = t2.c_int), extra conditions: (t2.c_int <=> t2.c_int)  (cost=0.7 rows=1)
--         -> Table scan on t2  (cost=0.35 rows=1)
--   *     -> Hash
--   *         -> Table scan on a0  (cost=0.35 rows=1)
--   equivalent:
--   * -> Nested loop antijoin  (cost=6.09 rows=4)
--         -> Table scan on t2  (cost=2.42..3.69 rows=2)
--   *         -> Union all materialize  (cost=1.16..1.16 rows=2)
--                 -> Table scan on t1__base  (cost=0.35 rows=1)
--                 -> Table scan on t1__1  (cost=0.35 rows=1)
--   *     -> Filter: (t2.c_int <=> t2.c_int)  (cost=1.1 rows=2)
--   *         -> Covering index lookup on a0 using <auto_key0> (c_int = t2.c_int)  (cost=1.71..2.26 rows=2)
--   *             -> Union all materialize  (cost=1.16..1.16 rows=2)
--                     -> Table scan on t1__base  (cost=0.35 rows=1)
--                     -> Table scan on t1__1  (cost=0.35 rows=1)
-- wrong side: equivalent
--   the base side keeps its answer in 22 other ways
--   the equivalent side keeps its answer in 20 other ways
--   the equivalent side gives the base answer with: identity hidden-test; identity mirrored-comparison
-- test format: mysqltest
-- object:
--   union-empty t1
--     base t1__base
-- base answer: 1 row
--   * | NULL |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t1 (c_int INT);
INSERT INTO t1 VALUES (NULL);
-- [query]
SELECT t2.c_int FROM t1 AS t2 WHERE (NOT EXISTS (SELECT 1 FROM t1 AS a0 WHERE ((a0.c_int <=> t2.c_int) AND (t2.c_int = a0.c_int))));
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1__base (c_int INT);
INSERT INTO t1__base VALUES (NULL);
CREATE TABLE t1__1 (c_int INT);
CREATE VIEW t1 AS SELECT c_int FROM t1__base UNION ALL SELECT c_int FROM t1__1;
-- [query]
SELECT t2.c_int FROM t1 AS t2 WHERE (NOT EXISTS (SELECT 1 FROM t1 AS a0 WHERE ((a0.c_int <=> t2.c_int) AND (t2.c_int = a0.c_int))));
