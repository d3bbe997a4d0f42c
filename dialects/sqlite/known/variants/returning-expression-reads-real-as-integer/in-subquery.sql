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
--   index t0
--     base t0__base
-- base answer: 1 row
--   * | 10 |
-- equivalent answer: 1 row
--   * | 10.0 |
-- [base]
CREATE TABLE t0 (c_real2 REAL);
-- [query]
INSERT INTO t0 (c_real2) VALUES (10.0) RETURNING iif(0, 1, (SELECT t0.c_real2));
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0 (c_real2 REAL);
CREATE INDEX t0__1 ON t0 (c_real2);
-- [query]
INSERT INTO t0 (c_real2) VALUES (10.0) RETURNING iif(0, 1, (SELECT t0.c_real2));
