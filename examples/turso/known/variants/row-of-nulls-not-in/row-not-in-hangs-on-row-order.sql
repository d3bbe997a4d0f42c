-- eqgen finding, format 2
-- engine: turso
-- version: 0.8.4
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 1 row on the plain tables and 2 on the equivalent side
-- why: (NULL, 1) NOT IN ((1, 1)) is NULL, in whatever order the rows come
-- builders: limit-fence
-- blame: none
-- plan: +for +order +sorter +t__base +use
-- object:
--   limit-fence t
--     base t__base
-- base answer: 1 row
--     | 1 |
-- equivalent answer: 2 rows
--     | 1 |
--   * | 1 |
-- [base]
CREATE TABLE t (c_int INTEGER, c_int2 INTEGER, c_int3 INTEGER);
INSERT INTO t VALUES (1, NULL, 1), (0, 1, 0);
-- [query]
SELECT 1 FROM t WHERE ((t.c_int2, t.c_int3) NOT IN (VALUES (1, 1)));
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t__base (c_int INTEGER, c_int2 INTEGER, c_int3 INTEGER);
INSERT INTO t__base VALUES (1, NULL, 1), (0, 1, 0);
CREATE VIEW t AS SELECT c_int, c_int2, c_int3 FROM (SELECT c_int, c_int2, c_int3 FROM t__base ORDER BY c_int LIMIT 100000000) a;
-- [query]
SELECT 1 FROM t WHERE ((t.c_int2, t.c_int3) NOT IN (VALUES (1, 1)));
