-- eqgen finding, format 2
-- engine: sqlite
-- version: 3.54.1
-- kind: wrong-rows
-- oracle: write
-- what: INSERT returns other rows on the equivalent side than on the plain tables
-- why: RETURNING reads a whole number of a REAL column as an integer inside an expression, unless an index has converted the row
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
--   * | -1 |
-- equivalent answer: 1 row
--   * | -1.0 |
-- [base]
CREATE TABLE t (c_real REAL);
-- [query]
INSERT INTO t (c_real) VALUES (-1.0) RETURNING coalesce(t.c_real, 1);
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t (c_real REAL);
CREATE INDEX t__1 ON t (c_real);
-- [query]
INSERT INTO t (c_real) VALUES (-1.0) RETURNING coalesce(t.c_real, 1);
