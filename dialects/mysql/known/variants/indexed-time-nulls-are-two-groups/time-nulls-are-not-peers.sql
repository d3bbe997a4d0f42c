-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: all keys are NULL, so every rank is 1; both sides give 1 to 4
-- builders: limit-fence
-- blame: none
-- wrong side: unknown
--   The base side ran 17 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with joins with their sides swapped, every switch off and block_nested_loop off.
--   The equivalent side ran 17 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the rows of FROM stored first.
-- test format: mysqltest
-- object:
--   base t1
--   limit-fence t2
--     base t2__base
-- base answer: 4 rows
--   * | 1 | 0 |
--     | 2 | 1 |
--     | 3 | 0 |
--   * | 4 | 1 |
-- equivalent answer: 4 rows
--   * | 1 | 1 |
--     | 2 | 1 |
--     | 3 | 0 |
--   * | 4 | 0 |
-- [base]
CREATE TABLE t1 (c_time TIME);
INSERT INTO t1 VALUES (NULL), (NULL);
CREATE TABLE t2 (c_int INT);
INSERT INTO t2 VALUES (1), (0);
-- [query]
SELECT rank() OVER (ORDER BY t1.c_time), t2.c_int FROM t2 JOIN t1 ON TRUE;
-- [reset]
DROP TABLE t2;
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_time TIME);
INSERT INTO t1 VALUES (NULL), (NULL);
CREATE TABLE t2__base (c_int INT);
INSERT INTO t2__base VALUES (1), (0);
CREATE VIEW t2 AS SELECT c_int FROM (SELECT c_int FROM t2__base  LIMIT 100000000) a;
-- [query]
SELECT rank() OVER (ORDER BY t1.c_time), t2.c_int FROM t2 JOIN t1 ON TRUE;
