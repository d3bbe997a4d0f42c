-- eqgen finding, format 2
-- engine: postgres
-- version: 18.6
-- kind: error
-- oracle: object
-- what: a statement fails on both sides: XX000 variable not found in subplan target lists
-- why: a valid query on an empty table raises an internal error when a merge join needs an output of a LATERAL subquery
-- error: XX000 variable not found in subplan target lists
-- builders: none
-- blame: mergejoin (changes the base and the equivalent answer), sort (changes the base and the equivalent answer), join_collapse_limit (changes the base and the equivalent answer)
-- wrong side: both
--   Both sides crash or have an internal error, which is always a bug.
-- test format: pg-regress
-- object:
--   base t
-- base answer: internal: XX000 variable not found in subplan target lists
-- equivalent answer: internal: XX000 variable not found in subplan target lists
-- [base]
CREATE TABLE t (c_int INTEGER, c_txt TEXT);
-- [query]
SELECT 1 FROM t AS a0 LEFT JOIN LATERAL (SELECT a0.c_txt AS v0, (1 = a3.value) AS v2 FROM t AS a2 JOIN generate_series(1, CAST(a2.c_int % 3 AS INTEGER)) AS a3 (value) ON TRUE) AS a1 ON TRUE JOIN t AS a4 ON a1.v2 WHERE (lower(a4.c_txt) = coalesce(a1.v0, NULL));
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t (c_int INTEGER, c_txt TEXT);
-- [query]
SELECT 1 FROM t AS a0 LEFT JOIN LATERAL (SELECT a0.c_txt AS v0, (1 = a3.value) AS v2 FROM t AS a2 JOIN generate_series(1, CAST(a2.c_int % 3 AS INTEGER)) AS a3 (value) ON TRUE) AS a1 ON TRUE JOIN t AS a4 ON a1.v2 WHERE (lower(a4.c_txt) = coalesce(a1.v0, NULL));
