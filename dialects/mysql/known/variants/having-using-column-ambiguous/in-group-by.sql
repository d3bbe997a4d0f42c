-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: error
-- oracle: object
-- what: the engine raises an error on the plain tables
-- why: the same query is refused on a table and runs on a view of it
-- error: 1052 Column 'c_dec' in group statement is ambiguous
-- builders: same-cast
-- blame: none
-- plan: -no-plan
--   base: none
--   equivalent:
--   * -> Table scan on <temporary>  (cost=3.44..3.44 rows=1)
--   *     -> Temporary table with deduplication  (cost=0.93..0.93 rows=1)
--   *         -> Inner hash join (cast(t1__base.c_dec as decimal(9,2)) = cast(t1__base.c_dec as decimal(9,2)))  (cost=0.7 rows=1)
--   *             -> Table scan on t1__base  (cost=0.35 rows=1)
--   *             -> Hash
--   *                 -> Table scan on t1__base  (cost=0.35 rows=1)
-- wrong side: base
--   the other side runs the same statements
-- test format: mysqltest
-- object:
--   same-cast t1
--     base t1__base
-- base answer: error: 1052 Column 'c_dec' in group statement is ambiguous
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t1 (c_dec DECIMAL(9,2));
-- [query]
SELECT a1.c_dec, c_dec FROM t1 AS a0 JOIN t1 AS a1 USING (c_dec) GROUP BY a1.c_dec, c_dec;
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1__base (c_dec DECIMAL(9,2));
CREATE VIEW t1 AS SELECT CAST(c_dec AS DECIMAL(9,2)) AS c_dec FROM t1__base;
-- [query]
SELECT a1.c_dec, c_dec FROM t1 AS a0 JOIN t1 AS a1 USING (c_dec) GROUP BY a1.c_dec, c_dec;
