-- eqgen finding, format 2
-- engine: mariadb
-- version: 10.11.19-MariaDB-0+deb12u1
-- kind: wrong-rows
-- oracle: object
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: the column holds 'a'; the query returns what HAVING made of it
-- builders: same-cast
-- blame: none
-- plan: +t__base
--   base:
--     1 | SIMPLE | t | ALL | NULL | NULL | NULL | NULL | 1 | Using where
--   equivalent:
--     1 | SIMPLE | t__base | ALL | NULL | NULL | NULL | NULL | 1 | Using where
-- wrong side: equivalent
--   the base side keeps its answer in 29 other ways
--   the equivalent side gives the base answer in 5 other ways
--   the equivalent side keeps its answer in 24 other ways
-- test format: mysqltest
-- object:
--   same-cast t
--     base t__base
-- base answer: 1 row
--   * | 'a' |
-- equivalent answer: 1 row
--   * | 'a-1' |
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_nopad_bin;
CREATE TABLE t (c_txt3 VARCHAR(40) COLLATE utf8mb4_nopad_bin);
INSERT INTO t VALUES ('a');
-- [query]
SELECT t.c_txt3 FROM t WHERE (t.c_txt3 = 'a') GROUP BY t.c_txt3 HAVING (concat_ws('-', t.c_txt3, 1) = 0);
-- [reset]
DROP TABLE t;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_nopad_bin;
CREATE TABLE t__base (c_txt3 VARCHAR(40) COLLATE utf8mb4_nopad_bin);
INSERT INTO t__base VALUES ('a');
CREATE VIEW t AS SELECT concat(c_txt3) AS c_txt3 FROM t__base;
-- [query]
SELECT t.c_txt3 FROM t WHERE (t.c_txt3 = 'a') GROUP BY t.c_txt3 HAVING (concat_ws('-', t.c_txt3, 1) = 0);
