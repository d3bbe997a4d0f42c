-- eqgen finding, format 2
-- engine: turso
-- version: 0.8.4
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 1 row on the plain tables and 0 on the equivalent side
-- why: lower() has no collation, so 'b' is not 'B'
-- builders: expression-index
-- blame: none
-- plan: +index +lower +search +using -scan
-- object:
--   expression-index t1
--     base t1__base
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t1 (c_nocase TEXT COLLATE NOCASE);
INSERT INTO t1 VALUES ('b');
-- [query]
SELECT 1 FROM t1 WHERE (lower(t1.c_nocase) = 'B');
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_nocase TEXT COLLATE NOCASE);
INSERT INTO t1 VALUES ('b');
CREATE INDEX t1__1 ON t1 ((lower(c_nocase)));
-- [query]
SELECT 1 FROM t1 WHERE (lower(t1.c_nocase) = 'B');
