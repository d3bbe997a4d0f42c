-- eqgen finding, format 1
-- engine: sqlite
-- version: 3.43.0
-- kind: wrong-rows
-- what: the query gives 1 row on the plain tables and 0 on the equivalent side
-- why: GLOB matches the blob; when the same term stands twice under OR, the range on the index leaves it out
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
INSERT INTO t3 VALUES (x'61');
-- [query]
SELECT 1 FROM t3 WHERE ((t3.c_mixint GLOB 'a') OR (t3.c_mixint GLOB 'a'));
-- [reset]
DROP TABLE t3;
-- [equivalent]
CREATE TABLE t3 (c_mixint INT);
INSERT INTO t3 VALUES (x'61');
CREATE INDEX t3__1 ON t3 (c_mixint);
-- [query]
SELECT 1 FROM t3 WHERE ((t3.c_mixint GLOB 'a') OR (t3.c_mixint GLOB 'a'));
