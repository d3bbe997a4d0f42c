-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: error
-- oracle: object
-- what: a statement fails on both sides: 1030 Got error 124 - 'Wrong index given to function' from storage engine
-- why: a valid query on an INTERSECT or an EXCEPT fails with an error from the storage engine
-- error: 1030 Got error 124 - 'Wrong index given to function' from storage engine
-- builders: none
-- blame: hash_set_operations (changes the base and the equivalent answer)
-- wrong side: both
--   Both sides crash or have an internal error, which is always a bug.
-- test format: mysqltest
-- object:
--   base t1
-- base answer: internal: 1030 Got error 124 - 'Wrong index given to function' from storage engine
-- equivalent answer: internal: 1030 Got error 124 - 'Wrong index given to function' from storage engine
-- [base]
CREATE TABLE t1 (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t1 VALUES ('b');
-- [query]
WITH w0 AS (SELECT t1.c_txt AS v0, 1 AS v1 FROM t1 EXCEPT SELECT 'a', 1) SELECT 1 FROM w0 AS a4 JOIN w0 AS a5 ON (a4.v1 = a5.v1);
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t1 VALUES ('b');
-- [query]
WITH w0 AS (SELECT t1.c_txt AS v0, 1 AS v1 FROM t1 EXCEPT SELECT 'a', 1) SELECT 1 FROM w0 AS a4 JOIN w0 AS a5 ON (a4.v1 = a5.v1);
