-- eqgen finding, format 1
-- engine: sqlite
-- version: 3.54.1
-- kind: wrong-rows
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: the value is read from an index on a generated column with the same expression but another affinity, so 1 becomes '1'
-- builders: sqlite-generated-expression
-- blame: none
-- object:
--   sqlite-generated-expression t2
--     base t2__base
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 1 row
--   * | '1' |
-- [base]
CREATE TABLE t2 (c_int INTEGER, c_int2 INTEGER);
INSERT INTO t2 VALUES (1, 1);
-- [query]
SELECT min((1|t2.c_int2)) FROM t2 GROUP BY t2.c_int;
-- [reset]
DROP TABLE t2;
-- [equivalent]
CREATE TABLE t2__1 (c_int INTEGER, c_int2 INTEGER, g TEXT GENERATED ALWAYS AS ((1|c_int2)) VIRTUAL);
INSERT INTO t2__1 (c_int, c_int2) VALUES (1, 1);
CREATE INDEX t2__2 ON t2__1 (c_int, g);
CREATE VIEW t2 AS SELECT c_int, c_int2 FROM t2__1;
-- [query]
SELECT min((1|t2.c_int2)) FROM t2 GROUP BY t2.c_int;
