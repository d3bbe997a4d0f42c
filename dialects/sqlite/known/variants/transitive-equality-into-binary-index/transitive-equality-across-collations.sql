-- eqgen finding, format 1
-- engine: sqlite
-- version: 3.54.1
-- kind: wrong-rows
-- what: the query gives 2 rows on the plain tables and 1 on the equivalent side
-- why: the row 'ab' of a0 matches t0, and both rows of a1 under NOCASE; the equality is carried over from one collation to the other
-- builders: sqlite-table-statistics
-- blame: none
-- object:
--   sqlite-table-statistics t0
--     base t0__base
--   base t1
-- base answer: 2 rows
--     | 1 |
--   * | 1 |
-- equivalent answer: 1 row
--     | 1 |
-- [base]
CREATE TABLE t0 (c_txt TEXT);
INSERT INTO t0 VALUES ('ab');
CREATE TABLE t1 (c_nocase TEXT COLLATE NOCASE, c_txt TEXT);
INSERT INTO t1 VALUES ('AB', 'a'), ('ab', 'a');
-- [query]
SELECT 1 FROM t1 AS a0 JOIN t1 AS a1 ON (a1.c_nocase = a0.c_nocase) JOIN t0 ON ((t0.c_txt = a0.c_nocase) AND (a1.c_txt >= 1));
-- [reset]
DROP TABLE t0;
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t0 (c_txt TEXT);
INSERT INTO t0 VALUES ('ab');
ANALYZE t0;
CREATE TABLE t1 (c_nocase TEXT COLLATE NOCASE, c_txt TEXT);
INSERT INTO t1 VALUES ('AB', 'a'), ('ab', 'a');
-- [query]
SELECT 1 FROM t1 AS a0 JOIN t1 AS a1 ON (a1.c_nocase = a0.c_nocase) JOIN t0 ON ((t0.c_txt = a0.c_nocase) AND (a1.c_txt >= 1));
