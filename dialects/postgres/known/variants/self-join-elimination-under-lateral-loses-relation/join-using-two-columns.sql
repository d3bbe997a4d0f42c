-- eqgen finding, format 2
-- engine: postgres
-- version: 18.6
-- kind: error
-- oracle: object
-- what: a statement fails on the equivalent side: XX000 no relation entry for relid 1
-- why: a valid query raises an internal error when a self-join is removed and a LATERAL subquery reads it
-- error: XX000 no relation entry for relid 1
-- builders: primary-key
-- blame: self_join_elimination (changes the equivalent answer), join_collapse_limit (changes the equivalent answer)
-- wrong side: equivalent
--   A crash or an internal error is always a bug.
-- test format: pg-regress
-- base answer: 0 rows
-- equivalent answer: internal: XX000 no relation entry for relid 1
-- [base]
CREATE TABLE t1 (c_txt TEXT, c_txt3 TEXT);
-- [query]
SELECT 1 FROM t1 AS a1 LEFT JOIN LATERAL (SELECT a1.c_txt3 AS v0 FROM t1 AS a3 WHERE ('a' = a1.c_txt3)) AS a2 ON NULL JOIN t1 AS a4 USING (c_txt3, c_txt) WHERE (a2.v0 = 'a');
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_txt TEXT PRIMARY KEY, c_txt3 TEXT);
-- [query]
SELECT 1 FROM t1 AS a1 LEFT JOIN LATERAL (SELECT a1.c_txt3 AS v0 FROM t1 AS a3 WHERE ('a' = a1.c_txt3)) AS a2 ON NULL JOIN t1 AS a4 USING (c_txt3, c_txt) WHERE (a2.v0 = 'a');
