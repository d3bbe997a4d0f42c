-- eqgen finding, format 2
-- engine: mariadb
-- version: 10.11.19-MariaDB-0+deb12u1
-- kind: wrong-rows
-- oracle: execution
-- what: the query gives 105 rows on the plain tables and 89 on the equivalent side
-- why: the size of the join buffer may not change the 105 rows
-- builders: vertical-split
-- blame: outer_join_with_cache (changes the equivalent answer), derived_merge (changes the equivalent answer)
-- plan: none
--   base:
--   * 1 | SIMPLE | a0 | ALL | NULL | NULL | NULL | NULL | 5 |
--   * 1 | SIMPLE | a1 | ALL | NULL | NULL | NULL | NULL | 5 | Using join buffer (flat, BNL join)
--   * 1 | SIMPLE | a2 | hash_ALL | NULL | #hash#$hj | 5 | eqgen_9fd5424a477e0c2b.a1.c_int2 | 5 | Using where; Using join buffer (incremental, BNLH join)
--   equivalent:
--   * 1 | SIMPLE | t0__1 | ALL | NULL | NULL | NULL | NULL | 5 | Using where
--   * 1 | SIMPLE | t0__1 | hash_ALL | NULL | #hash#$hj | 9 | eqgen_9fd5424a477e0c2c.t0__1.k | 5 | Using where; Using join buffer (flat, BNLH join)
--   * 1 | SIMPLE | t0__1 | ALL | NULL | NULL | NULL | NULL | 5 | Using where; Using join buffer (incremental, BNL join)
--   * 1 | SIMPLE | t0__1 | hash_ALL | NULL | #hash#$hj | 9 | eqgen_9fd5424a477e0c2c.t0__1.k | 5 | Using where; Using join buffer (incremental, BNLH join)
--   * 1 | SIMPLE | t0__1 | hash_ALL | NULL | #hash#$hj | 5 | eqgen_9fd5424a477e0c2c.t0__1.c_int2 | 5 | Using where; Using join buffer (incremental, BNLH join)
--   * 1 | SIMPLE | t0__1 | hash_ALL | NULL | #hash#$hj | 9 | eqgen_9fd5424a477e0c2c.t0__1.k | 5 | Using where; Using join buffer (incremental, BNLH join)
-- wrong side: equivalent
--   the base side keeps its answer in 27 other ways
--   the equivalent side gives the base answer in 6 other ways
--   the equivalent side keeps its answer in 21 other ways
-- test format: mysqltest
-- object:
--   vertical-split t0
-- base answer: 105 rows, of which
--   * | 1 |
--   * | 1 |
--   * | 1 |
--   * | 1 |
--   * | 1 |
--   * | 1 |
--   * | 1 |
--   * | 1 |
--   * | 1 |
--   * | 1 |
--   * | 1 |
--   * | 1 |
-- equivalent answer: 89 rows, of which
--     | 1 |
--     | 1 |
--     | 1 |
--     | 1 |
--     | 1 |
--     | 1 |
--     | 1 |
--     | 1 |
--     | 1 |
--     | 1 |
--     | 1 |
--     | 1 |
-- [base]
SET join_cache_level = 4;
CREATE TABLE t0 (c_int INT, c_int2 INT, c_int3 INT);
INSERT INTO t0 VALUES (1, 1, 1), (1, 1, 1), (1, 1, 1), (1, 1, 1), (1, NULL, 1);
-- [query]
SELECT a0.c_int FROM t0 AS a0 JOIN t0 AS a1 ON TRUE LEFT JOIN t0 AS a2 ON (a1.c_int2 = a2.c_int3);
-- [reset]
DROP TABLE t0;
-- [equivalent]
SET join_cache_level = 4;
CREATE TABLE t0__1 (k BIGINT, c_int INT, c_int2 INT, c_int3 INT);
INSERT INTO t0__1 VALUES (1, 1, 1, 1), (2, 1, 1, 1), (3, 1, 1, 1), (4, 1, 1, 1), (5, 1, NULL, 1);
CREATE VIEW t0 AS SELECT a.c_int, a.c_int2, b.c_int3 FROM (SELECT k, c_int, c_int2 FROM t0__1) a INNER JOIN (SELECT k, c_int3 FROM t0__1) b ON a.k = b.k;
SET join_buffer_size = 128;
-- [query]
SELECT a0.c_int FROM t0 AS a0 JOIN t0 AS a1 ON TRUE LEFT JOIN t0 AS a2 ON (a1.c_int2 = a2.c_int3);
