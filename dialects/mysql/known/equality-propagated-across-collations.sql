-- eqgen finding, format 2
-- engine: mysql
-- version: 8.4.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 2 rows on the plain tables and 1 on the equivalent side
-- why: 'c' equals 'C' under the first collation, so there are two rows; the second comparison is moved to the other column
-- builders: limit-fence
-- blame: none
-- plan: +derived +index +primary +ref -simple
--   base:
--   * 1 | SIMPLE | t2 | NULL | ALL | NULL | NULL | NULL | NULL | 1 | 100.0 | NULL
--   * 1 | SIMPLE | a1 | NULL | ALL | NULL | NULL | NULL | NULL | 2 | 50.0 | Using where; Using join buffer (hash join)
--   * 1 | SIMPLE | a0 | NULL | ALL | NULL | NULL | NULL | NULL | 2 | 50.0 | Using where; Using join buffer (hash join)
--   equivalent:
--   * 1 | PRIMARY | a0 | NULL | ALL | NULL | NULL | NULL | NULL | 2 | 100.0 | Using where
--   * 1 | PRIMARY | a1 | NULL | ALL | NULL | NULL | NULL | NULL | 2 | 50.0 | Using where; Using join buffer (hash join)
--   * 1 | PRIMARY | <derived3> | NULL | ref | <auto_key0> | <auto_key0> | 163 | eqgen_3ad84701502403a0.a0.c_nocase | 2 | 100.0 | Using where; Using index
--   * 3 | DERIVED | t2__base | NULL | ALL | NULL | NULL | NULL | NULL | 1 | 100.0 | NULL
-- wrong side: equivalent
--   the base side keeps its answer in 17 other ways
--   the equivalent side gives the base answer with: joins with their sides swapped
--   the equivalent side keeps its answer in 16 other ways
-- test format: mysqltest
-- object:
--   base t0
--   limit-fence t2
--     base t2__base
-- base answer: 2 rows
--   * | 'c' | 'C' |
--     | 'c' | 'c' |
-- equivalent answer: 1 row
--     | 'c' | 'c' |
-- [base]
CREATE TABLE t0 (c_nocase VARCHAR(40) COLLATE utf8mb4_0900_ai_ci);
INSERT INTO t0 VALUES ('C'), ('c');
CREATE TABLE t2 (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t2 VALUES ('c');
-- [query]
SELECT a1.c_nocase, a0.c_nocase FROM t0 AS a0 JOIN t0 AS a1 ON (a1.c_nocase = a0.c_nocase) JOIN t2 ON (a1.c_nocase = t2.c_txt);
-- [reset]
DROP TABLE t2;
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0 (c_nocase VARCHAR(40) COLLATE utf8mb4_0900_ai_ci);
INSERT INTO t0 VALUES ('C'), ('c');
CREATE TABLE t2__base (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t2__base VALUES ('c');
CREATE VIEW t2 AS SELECT c_txt FROM (SELECT c_txt FROM t2__base  LIMIT 100000000) a;
-- [query]
SELECT a1.c_nocase, a0.c_nocase FROM t0 AS a0 JOIN t0 AS a1 ON (a1.c_nocase = a0.c_nocase) JOIN t2 ON (a1.c_nocase = t2.c_txt);
