-- eqgen finding, format 2
-- engine: mariadb
-- version: 10.11.19-MariaDB-0+deb12u1
-- kind: wrong-rows
-- oracle: rewrite
-- what: the query gives 0 rows on the base side, where it is rewritten and 1 on the equivalent side
-- why: (NULL, 1) >= (1, 1) is NULL, so the third INSERT must store the row
-- builders: none
-- rewrite: the rows split three ways on a predicate
-- blame: none
-- plan: none
--   base:
--   * 1 | SIMPLE | p | ALL | NULL | NULL | NULL | NULL | 1 |
--   equivalent:
--   * 1 | SIMPLE | t | ALL | NULL | NULL | NULL | NULL | 1 |
-- wrong side: unknown
--   the base side gives the equivalent answer with: identity hidden-number
--   the base side keeps its answer in 23 other ways
--   the equivalent side keeps its answer in 24 other ways
-- test format: mysqltest
-- object:
--   base t
-- base answer: 0 rows
-- equivalent answer: 1 row
--   * | 1 |
-- [base]
CREATE TABLE t (c_int INT);
INSERT INTO t VALUES (1);
-- [query]
DROP TABLE IF EXISTS eqgen_part;
CREATE TABLE eqgen_part (flag INTEGER);
INSERT INTO eqgen_part SELECT 1 FROM t WHERE ((NULL, 1) >= (1, 1));
INSERT INTO eqgen_part SELECT 1 FROM t WHERE (NOT ((NULL, 1) >= (1, 1)));
INSERT INTO eqgen_part SELECT 1 FROM t WHERE (((NULL, 1) >= (1, 1)) IS NULL);
SELECT 1 FROM eqgen_part AS p;
-- [reset]
DROP TABLE eqgen_part;
DROP TABLE t;
-- [equivalent]
CREATE TABLE t (c_int INT);
INSERT INTO t VALUES (1);
-- [query]
SELECT 1 FROM t;
