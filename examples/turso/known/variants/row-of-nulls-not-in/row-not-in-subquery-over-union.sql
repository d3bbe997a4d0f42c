-- eqgen finding, format 2
-- engine: turso
-- version: 0.8.4
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 1 row on the plain tables and 2 on the equivalent side
-- why: (NULL, NULL) NOT IN ((1, 1)) is NULL, and (0, 0) NOT IN it is true
-- builders: parity-split
-- blame: none
-- plan: +all +compound +left +most +query +union
-- object:
--   parity-split t0
-- base answer: 1 row
--     | 1 |
-- equivalent answer: 2 rows
--     | 1 |
--   * | 1 |
-- [base]
CREATE TABLE t0 (c_int INTEGER);
INSERT INTO t0 VALUES (NULL), (0);
-- [query]
SELECT 1 FROM t0 AS a0 WHERE ((a0.c_int, a0.c_int) NOT IN (SELECT 1, 1 FROM t0 AS a1));
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0__base (c_int INTEGER);
INSERT INTO t0__base VALUES (NULL), (0);
CREATE VIEW t0__1 AS SELECT c_int FROM t0__base WHERE c_int % 2 = 0;
CREATE VIEW t0__2 AS SELECT c_int FROM t0__base WHERE c_int % 2 <> 0 OR c_int IS NULL;
CREATE VIEW t0 AS SELECT c_int FROM t0__1 UNION ALL SELECT c_int FROM t0__2;
-- [query]
SELECT 1 FROM t0 AS a0 WHERE ((a0.c_int, a0.c_int) NOT IN (SELECT 1, 1 FROM t0 AS a1));
