-- eqgen finding, format 2
-- engine: mariadb
-- version: 10.11.19-MariaDB-0+deb12u1
-- kind: wrong-rows
-- oracle: object
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: the counts are 1 and 2, so there are two rows; each side returns one
-- builders: rank-filter
-- blame: none
-- plan: +derived +primary +t__base +where -simple
--   base:
--   * 1 | SIMPLE | t | ALL | NULL | NULL | NULL | NULL | 3 | Using temporary; Using filesort
--   equivalent:
--   * 1 | PRIMARY | <derived3> | ALL | NULL | NULL | NULL | NULL | 3 | Using where; Using temporary; Using filesort
--   * 3 | DERIVED | t__base | ALL | NULL | NULL | NULL | NULL | 3 | Using temporary
-- wrong side: unknown
--   the base side keeps its answer in 24 other ways
--   the equivalent side keeps its answer in 24 other ways
--   of 10 other objects, 5 give the base answer and 5 the equivalent one
-- test format: mysqltest
-- object:
--   rank-filter t
--     base t__base
-- base answer: 1 row
--   * | '1' |
-- equivalent answer: 1 row
--   * | '2' |
-- [base]
CREATE TABLE t (c_txt VARCHAR(40) COLLATE utf8mb4_nopad_bin);
INSERT INTO t VALUES ('b'), ('a'), ('a');
-- [query]
SELECT DISTINCT concat(count(*) % 1000000000) FROM t GROUP BY t.c_txt;
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t__base (c_txt VARCHAR(40) COLLATE utf8mb4_nopad_bin);
INSERT INTO t__base VALUES ('b'), ('a'), ('a');
CREATE VIEW t AS SELECT c_txt FROM (SELECT c_txt, ROW_NUMBER() OVER (ORDER BY c_txt) AS n FROM t__base) a WHERE n >= 1;
-- [query]
SELECT DISTINCT concat(count(*) % 1000000000) FROM t GROUP BY t.c_txt;
