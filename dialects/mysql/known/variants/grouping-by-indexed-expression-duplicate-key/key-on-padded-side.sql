-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: error
-- oracle: object
-- what: a statement fails on the equivalent side: 1022 Can't write; duplicate key in table '#sql4c19_adb_0'
-- why: a valid GROUP BY fails inside the engine's own temporary table when an index on the padded side matches its key
-- error: 1022 Can't write; duplicate key in table '#sql4c19_adb_0'
-- builders: expression-index
-- blame: none
-- wrong side: equivalent
--   The other side runs the same statements without an error.
-- test format: mysqltest
-- object:
--   expression-index t
--     base t__base
-- base answer: 1 row
--     | 2 |
-- equivalent answer: error: 1022 Can't write; duplicate key in table '#sql4c19_adb_0'
-- [base]
CREATE TABLE t (c_int INT);
INSERT INTO t VALUES (0), (0);
-- [query]
SELECT count(*) FROM t AS a0 LEFT JOIN t AS a4 ON (1 = a4.c_int) GROUP BY (a4.c_int IS NULL);
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t (c_int INT);
INSERT INTO t VALUES (0), (0);
CREATE INDEX t__1 ON t (((c_int IS NULL)));
-- [query]
SELECT count(*) FROM t AS a0 LEFT JOIN t AS a4 ON (1 = a4.c_int) GROUP BY (a4.c_int IS NULL);
