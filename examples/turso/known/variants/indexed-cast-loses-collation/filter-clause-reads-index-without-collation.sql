-- eqgen finding, format 2
-- engine: turso
-- version: 0.8.4
-- kind: wrong-rows
-- oracle: object
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: under NOCASE 'AB' equals 'ab', with an index or without
-- builders: index
-- blame: none
-- plan: +covering +index +using -group -sorter
-- object:
--   index t1
--     base t1__base
-- base answer: 1 row
--   * | 0 |
-- equivalent answer: 1 row
--   * | 1 |
-- [base]
CREATE TABLE t1 (c_nocase TEXT COLLATE NOCASE);
INSERT INTO t1 VALUES ('AB');
-- [query]
SELECT count(DISTINCT 1) FILTER (WHERE (t1.c_nocase = 'ab')) FROM t1 GROUP BY t1.c_nocase;
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_nocase TEXT COLLATE NOCASE);
INSERT INTO t1 VALUES ('AB');
CREATE INDEX t1__1 ON t1 (c_nocase);
-- [query]
SELECT count(DISTINCT 1) FILTER (WHERE (t1.c_nocase = 'ab')) FROM t1 GROUP BY t1.c_nocase;
