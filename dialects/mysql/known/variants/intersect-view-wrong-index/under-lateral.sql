-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: error
-- oracle: object
-- what: a statement fails on the equivalent side: 1030 Got error 124 - 'Wrong index given to function' from storage engine
-- why: a valid query on an INTERSECT or an EXCEPT fails with an error from the storage engine
-- error: 1030 Got error 124 - 'Wrong index given to function' from storage engine
-- builders: except-all
-- blame: hash_set_operations (changes the equivalent answer)
-- wrong side: equivalent
--   A crash or an internal error is always a bug.
-- test format: mysqltest
-- base answer: 1 row
--     | 1 |
-- equivalent answer: internal: 1030 Got error 124 - 'Wrong index given to function' from storage engine
-- [base]
CREATE TABLE t (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t VALUES ('a');
-- [query]
SELECT 1 FROM t AS a0 JOIN LATERAL (SELECT 1 AS v1 FROM t AS a2 WHERE (a2.c_txt = a0.c_txt) GROUP BY a2.c_txt) AS a1 ON TRUE;
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t__base (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t__base VALUES ('a');
CREATE TABLE t__1 (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
CREATE VIEW t AS SELECT c_txt FROM t__base EXCEPT ALL SELECT 1 FROM t__1;
-- [query]
SELECT 1 FROM t AS a0 JOIN LATERAL (SELECT 1 AS v1 FROM t AS a2 WHERE (a2.c_txt = a0.c_txt) GROUP BY a2.c_txt) AS a1 ON TRUE;
