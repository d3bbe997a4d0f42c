-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: error
-- oracle: execution
-- what: a statement fails on the equivalent side: 1022 Can't write; duplicate key in table '#sql1b7e_772_2'
-- why: a valid query that only reads fails on a key of the server's own temporary table
-- error: 1022 Can't write; duplicate key in table '#sql1b7e_772_2'
-- builders: none
-- blame: subquery_to_derived (changes the base answer)
-- wrong side: equivalent
--   The other side runs the same statements without an error.
-- test format: mysqltest
-- object:
--   base t0
-- base answer: 1 row
--     | 1 | 2 |
-- equivalent answer: error: 1022 Can't write; duplicate key in table '#sql1b7e_772_2'
-- [base]
CREATE TABLE t0 (c_int INT);
INSERT INTO t0 VALUES (0), (0);
-- [query]
SELECT (1 IN (SELECT 1 FROM t0 AS a1)), count(*) FROM t0 AS a0 GROUP BY a0.c_int, a0.c_int;
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0 (c_int INT);
INSERT INTO t0 VALUES (0), (0);
SET optimizer_switch = 'subquery_to_derived=on';
-- [query]
SELECT (1 IN (SELECT 1 FROM t0 AS a1)), count(*) FROM t0 AS a0 GROUP BY a0.c_int, a0.c_int;
