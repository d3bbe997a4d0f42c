-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: execution
-- what: the query gives 2 rows on the plain tables and 0 on the equivalent side
-- why: the table has rows, so EXISTS is true for both; the size of a temporary table may not change that
-- builders: none
-- blame: duplicateweedout (changes the equivalent answer), materialization (changes the equivalent answer), semijoin (changes the equivalent answer), derived_condition_pushdown (changes the equivalent answer), block_nested_loop (changes the equivalent answer), derived_merge (changes the equivalent answer), subquery_to_derived (changes the equivalent answer)
-- plan: none
--   base:
--   * -> Inner hash join (FirstMatch)  (cost=1.35 rows=2)
--         -> Table scan on a2  (cost=0.45 rows=2)
--         -> Hash
--   *         -> Limit: 1 row(s)  (cost=0.9 rows=1)
--                 -> Table scan on a5  (cost=0.9 rows=2)
--   equivalent:
--   * -> Inner hash join (no condition)  (cost=1.66 rows=4)
--         -> Table scan on a2  (cost=0.45 rows=2)
--         -> Hash
--   *         -> Constant row from <subquery2>  (cost=1.01..1.01 rows=1)
--   *             -> Materialize with deduplication  (cost=0.911..0.911 rows=2)
--                     -> Table scan on a5  (cost=0.45 rows=2)
-- wrong side: equivalent
--   the base side keeps its answer in 20 other ways
--   the equivalent side keeps its answer in 15 other ways
--   the equivalent side gives the base answer in 5 other ways
-- test format: mysqltest
-- object:
--   base t1
-- base answer: 2 rows
--   * | 1 |
--   * | 1 |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t1 (c_int2 INT);
INSERT INTO t1 VALUES (1), (1);
-- [query]
SELECT 1 FROM t1 AS a2 WHERE (EXISTS (SELECT 1 FROM t1 AS a5));
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_int2 INT);
INSERT INTO t1 VALUES (1), (1);
SET tmp_table_size = 16384;
SET optimizer_switch = 'firstmatch=off';
-- [query]
SELECT 1 FROM t1 AS a2 WHERE (EXISTS (SELECT 1 FROM t1 AS a5));
