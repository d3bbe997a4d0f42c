-- eqgen finding, format 2
-- engine: sqlite
-- version: 3.54.1
-- kind: wrong-rows
-- oracle: object
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: with a blob of one byte in a UTF-16 database, a row's result hangs on the row that was read before it
-- builders: rank-filter
-- blame: reverse_unordered_selects (changes the base answer)
-- plan: none
--   base:
--     SCAN t1
--   equivalent:
--   * CO-ROUTINE a
--   * CO-ROUTINE (subquery-4)
--     SCAN t1__base
--   * USE TEMP B-TREE FOR ORDER BY
--   * SCAN (subquery-4)
--   * SCAN a
-- wrong side: equivalent
--   the base side keeps its answer with: every switch off; automatic_index off
--   the equivalent side keeps its answer with: every switch off; automatic_index off
--   of 10 other objects, 8 give the base answer and 2 the equivalent one
-- test format: tcl
-- object:
--   rank-filter t1
--     base t1__base
-- base answer: 2 rows
--   * | '\u0000/1' |
--   * | '/0'       |
-- equivalent answer: 2 rows
--   * | '\u0000/0' |
--   * | '/1'       |
-- [base]
PRAGMA encoding = 'UTF-16be';
CREATE TABLE t1 (c_int2 INTEGER);
INSERT INTO t1 VALUES (1), (0);
-- [query]
SELECT concat_ws('/', x'61', t1.c_int2) FROM t1;
-- [reset]
DROP TABLE t1;
-- [equivalent]
PRAGMA encoding = 'UTF-16be';
CREATE TABLE t1__base (c_int2 INTEGER);
INSERT INTO t1__base VALUES (1), (0);
CREATE VIEW t1 AS SELECT c_int2 FROM (SELECT c_int2, ROW_NUMBER() OVER (ORDER BY c_int2) AS n FROM t1__base) a WHERE n >= 1;
-- [query]
SELECT concat_ws('/', x'61', t1.c_int2) FROM t1;
