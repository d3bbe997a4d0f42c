-- eqgen finding, format 1
-- engine: sqlite
-- version: 3.43.0
-- kind: wrong-rows
-- what: the query gives 1 row on the plain tables and 0 on the equivalent side
-- why: GLOB reads the blob up to its NUL and matches it; the range that stands in for GLOB on the index does not. Found on 3.43.0, and the same on 3.54.1
-- builders: index
-- blame: none
-- object:
--   index t3
--     base t3__base
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t3 (c_mixint INT);
INSERT INTO t3 VALUES (x'6100');
-- [query]
SELECT 1 FROM t3 WHERE ((t3.c_mixint GLOB 'a') OR (t3.c_mixint GLOB 'a'));
-- [reset]
DROP TABLE t3;
-- [equivalent]
CREATE TABLE t3 (c_mixint INT);
INSERT INTO t3 VALUES (x'6100');
CREATE INDEX t3__1 ON t3 (c_mixint);
-- [query]
SELECT 1 FROM t3 WHERE ((t3.c_mixint GLOB 'a') OR (t3.c_mixint GLOB 'a'));
