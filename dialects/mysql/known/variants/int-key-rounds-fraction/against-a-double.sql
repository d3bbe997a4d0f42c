-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 0 rows on the plain tables and 1 on the equivalent side
-- why: 2 is not 1.5
-- builders: limit-fence
-- blame: none
-- plan: +covering +index +limit +lookup +materialize +row +t__base +using -cache -filter
--   base:
--   * -> Filter: (t.c_int = <cache>(cast(1.5 as double)))  (cost=0.35 rows=1)
--         -> Table scan on t  (cost=0.35 rows=1)
--   equivalent:
--   * -> Covering index lookup on a using <auto_key0> (c_int = cast(1.5 as double))  (cost=0.93..0.93 rows=1)
--   *     -> Materialize  (cost=0.58..0.58 rows=1)
--   *         -> Limit: 100000000 row(s)  (cost=0.35 rows=1)
--                 -> Table scan on t__base  (cost=0.35 rows=1)
-- wrong side: equivalent
--   the base side keeps its answer in 19 other ways
--   the equivalent side gives the base answer with: the rows of FROM stored first; the WHERE clause evaluated in the select list; identity hidden-test
--   the equivalent side keeps its answer in 16 other ways
-- test format: mysqltest
-- object:
--   limit-fence t
--     base t__base
-- base answer: 0 rows
-- equivalent answer: 1 row
--   * | 2 |
-- [base]
CREATE TABLE t (c_int INT);
INSERT INTO t VALUES (2);
-- [query]
SELECT t.c_int FROM t WHERE (t.c_int = CAST(1.5 AS DOUBLE));
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t__base (c_int INT);
INSERT INTO t__base VALUES (2);
CREATE VIEW t AS SELECT c_int FROM (SELECT c_int FROM t__base  LIMIT 100000000) a;
-- [query]
SELECT t.c_int FROM t WHERE (t.c_int = CAST(1.5 AS DOUBLE));
