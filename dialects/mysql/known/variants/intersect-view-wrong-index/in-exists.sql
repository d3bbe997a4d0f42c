-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: error
-- oracle: object
-- what: a statement fails on the equivalent side: 1030 Got error 124 - 'Wrong index given to function' from storage engine
-- why: a valid query on an INTERSECT or an EXCEPT fails with an error from the storage engine
-- error: 1030 Got error 124 - 'Wrong index given to function' from storage engine
-- builders: absent-from-empty, keyed-set-op
-- blame: hash_set_operations (changes the equivalent answer), semijoin (changes the equivalent answer), derived_merge (changes the equivalent answer)
-- wrong side: equivalent
--   A crash or an internal error is always a bug.
-- test format: mysqltest
-- base answer: 1 row
--     | 1 |
-- equivalent answer: internal: 1030 Got error 124 - 'Wrong index given to function' from storage engine
-- [base]
SET eq_range_index_dive_limit = 1;
CREATE TABLE t0 (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t0 VALUES ('a');
-- [query]
SELECT 1 FROM t0 WHERE ('a' = t0.c_txt);
-- [reset]
DROP TABLE t0;
-- [equivalent]
SET eq_range_index_dive_limit = 1;
CREATE TABLE t0__base (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
CREATE TABLE t0__2 (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
CREATE VIEW t0__3 AS SELECT c_txt FROM t0__2 INTERSECT SELECT 1 FROM t0__2;
CREATE VIEW t0 AS SELECT c_txt FROM t0__base a WHERE EXISTS (SELECT 1 FROM t0__3 b WHERE b.c_txt = 'a');
-- [query]
SELECT 1 FROM t0 WHERE ('a' = t0.c_txt);
