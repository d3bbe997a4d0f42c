-- eqgen finding, format 2
-- engine: sqlite
-- version: 3.54.1
-- kind: wrong-rows
-- oracle: write
-- what: INSERT returns other rows on the equivalent side than on the plain tables
-- why: an expression in RETURNING reads a whole REAL value as an integer
-- builders: index
-- blame: none
-- wrong side: base
--   The base side ran 3 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with a SELECT in the place of the write.
--   The equivalent side ran 3 more times, each with an optimisation off or its query rewritten. Its answer never changed.
-- test format: tcl
-- object:
--   index t
--     base t__base
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 1 row
--   * | 1.0 |
-- [base]
CREATE TABLE t (c_mixreal2 DOUBLE);
-- [query]
INSERT INTO t (c_mixreal2) VALUES (1) RETURNING coalesce(t.c_mixreal2, NULL);
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t (c_mixreal2 DOUBLE);
CREATE INDEX t__1 ON t (c_mixreal2);
-- [query]
INSERT INTO t (c_mixreal2) VALUES (1) RETURNING coalesce(t.c_mixreal2, NULL);
