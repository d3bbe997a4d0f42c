-- eqgen finding, format 2
-- engine: turso
-- version: 0.8.4
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 2 rows on the plain tables and 1 on the equivalent side
-- why: (NULL, NULL) NOT IN ((1, 1)) is NULL, in whatever order the rows come
-- builders: rank-filter
-- blame: none
-- plan: +for +order +sorter +use
-- object:
--   rank-filter t1
--     base t1__base
-- base answer: 2 rows
--     | 1 |
--   * | 1 |
-- equivalent answer: 1 row
--     | 1 |
-- [base]
CREATE TABLE t1 (c_int2 INTEGER);
INSERT INTO t1 VALUES (0), (NULL);
-- [query]
SELECT 1 FROM t1 WHERE ((t1.c_int2, t1.c_int2) NOT IN (VALUES (1, 1)));
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1__base (c_int2 INTEGER);
INSERT INTO t1__base VALUES (0), (NULL);
CREATE VIEW t1 AS SELECT c_int2 FROM (SELECT c_int2, ROW_NUMBER() OVER (ORDER BY c_int2) AS n FROM t1__base) a WHERE n >= 1;
-- [query]
SELECT 1 FROM t1 WHERE ((t1.c_int2, t1.c_int2) NOT IN (VALUES (1, 1)));
