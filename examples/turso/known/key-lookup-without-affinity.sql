-- eqgen finding, format 2
-- engine: turso
-- version: 0.8.4
-- kind: wrong-rows
-- oracle: object
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: the INT column's affinity makes '10' equal 10, with a key or without
-- builders: index, primary-key
-- blame: none
-- plan: +and +index +multi
-- object:
--   index t1
--     primary-key t1
--       base t1__base
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 1 row
--   * | NULL |
-- [base]
CREATE TABLE t1 (c_mixint INT, c_int INTEGER, c_txt TEXT);
INSERT INTO t1 VALUES ('10', 1, '10');
-- [query]
SELECT (SELECT 1 FROM t1 AS a2 WHERE ((1 = a2.c_int) AND (a0.c_mixint = a2.c_txt)) LIMIT 1) FROM t1 AS a0;
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_mixint INT, c_int INTEGER, c_txt TEXT PRIMARY KEY);
INSERT INTO t1 VALUES ('10', 1, '10');
CREATE INDEX t1__1 ON t1 (c_int);
-- [query]
SELECT (SELECT 1 FROM t1 AS a2 WHERE ((1 = a2.c_int) AND (a0.c_mixint = a2.c_txt)) LIMIT 1) FROM t1 AS a0;
