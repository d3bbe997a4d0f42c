-- eqgen finding, format 1
-- engine: sqlite
-- version: 3.54.1
-- kind: wrong-rows
-- what: the query gives 4 rows on the plain tables and 2 on the equivalent side
-- why: two rows hold '-5' and each matches both, so there are four rows; with the index there are two
-- builders: expression-index
-- blame: reverse_unordered_selects (changes the equivalent answer)
-- object:
--   expression-index t
--     base t__base
-- base answer: 4 rows
--     | 1 |
--     | 1 |
--   * | 1 |
--   * | 1 |
-- equivalent answer: 2 rows
--     | 1 |
--     | 1 |
-- [base]
CREATE TABLE t (c_txt TEXT);
INSERT INTO t VALUES ('a'), ('-5'), ('-5');
-- [query]
SELECT 1 FROM t AS a1 JOIN t AS a2 ON (a2.c_txt = '-5') WHERE ((a2.c_txt + 1) = (a1.c_txt + 1));
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t (c_txt TEXT);
INSERT INTO t VALUES ('a'), ('-5'), ('-5');
CREATE INDEX t__1 ON t (c_txt, ((c_txt + 1)));
-- [query]
SELECT 1 FROM t AS a1 JOIN t AS a2 ON (a2.c_txt = '-5') WHERE ((a2.c_txt + 1) = (a1.c_txt + 1));
