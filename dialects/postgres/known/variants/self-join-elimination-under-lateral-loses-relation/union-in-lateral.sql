-- eqgen finding, format 2
-- engine: postgres
-- version: 18.6
-- kind: error
-- oracle: object
-- what: a statement fails on the equivalent side: XX000 no relation entry for relid 4
-- why: a valid query raises an internal error when a view's self-join is removed and a LATERAL UNION ALL reads it
-- error: XX000 no relation entry for relid 4
-- builders: postgres-removable-join
-- blame: self_join_elimination (changes the equivalent answer)
-- wrong side: equivalent
--   A crash or an internal error is always a bug.
-- test format: pg-regress
-- base answer: 0 rows
-- equivalent answer: internal: XX000 no relation entry for relid 4
-- [base]
CREATE TABLE t0 (c_int INTEGER);
-- [query]
SELECT 1 FROM t0 JOIN LATERAL (SELECT 1 AS v0 UNION ALL SELECT t0.c_int) AS a1 ON NULL WHERE (a1.v0 IS NULL);
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0__1 (k BIGINT PRIMARY KEY, c_int INTEGER);
CREATE VIEW t0 AS SELECT a.c_int FROM t0__1 a JOIN t0__1 b ON a.k = b.k;
-- [query]
SELECT 1 FROM t0 JOIN LATERAL (SELECT 1 AS v0 UNION ALL SELECT t0.c_int) AS a1 ON NULL WHERE (a1.v0 IS NULL);
