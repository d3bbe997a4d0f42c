-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: error
-- oracle: execution
-- what: a statement fails on the equivalent side: 1062 Duplicate entry '1-1' for key '#sql2590_b2f_2.<group_key>'
-- why: a valid query that only reads fails on a key of the server's own temporary table
-- error: 1062 Duplicate entry '1-1' for key '#sql2590_b2f_2.<group_key>'
-- builders: none
-- blame: none
-- wrong side: equivalent
--   The other side runs the same statements without an error.
-- test format: mysqltest
-- object:
--   base t1
-- base answer: 2 rows
--     | 1 | 1 |
--     | 1 | 1 |
-- equivalent answer: error: 1062 Duplicate entry '1-1' for key '#sql2590_b2f_2.<group_key>'
-- [base]
SET big_tables = 1;
CREATE TABLE t1 (c_int INT, c_int2 INT);
INSERT INTO t1 VALUES (1, 1), (0, 1);
-- [query]
SELECT (EXISTS (SELECT 1 FROM t1 AS a4)), count(*) FROM t1 AS a3 GROUP BY a3.c_int, a3.c_int2;
-- [reset]
DROP TABLE t1;
-- [equivalent]
SET big_tables = 1;
CREATE TABLE t1 (c_int INT, c_int2 INT);
INSERT INTO t1 VALUES (1, 1), (0, 1);
SET optimizer_switch = 'subquery_to_derived=on';
-- [query]
SELECT (EXISTS (SELECT 1 FROM t1 AS a4)), count(*) FROM t1 AS a3 GROUP BY a3.c_int, a3.c_int2;
