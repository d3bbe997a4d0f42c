-- eqgen finding, format 2
-- engine: sqlite
-- version: 3.54.1
-- kind: wrong-rows
-- oracle: write
-- what: UPDATE returns other rows on the equivalent side than on the plain tables
-- why: RETURNING reads a whole number of a REAL column as an integer inside an expression, unless an index has converted the row
-- builders: index
-- blame: none
-- wrong side: base
--   The base side ran 3 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with a SELECT in the place of the write.
--   The equivalent side ran 3 more times, each with an optimisation off or its query rewritten. Its answer never changed.
-- test format: tcl
-- object:
--   index t2
--     base t2__base
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 1 row
--   * | 1.0 |
-- [base]
CREATE TABLE t2 (c_num NUMERIC, c_mixreal DOUBLE);
INSERT INTO t2 VALUES (1, 1);
-- [query]
UPDATE t2 SET c_num = 1 RETURNING unlikely(t2.c_mixreal);
-- [reset]
DROP TABLE t2;
-- [equivalent]
CREATE TABLE t2 (c_num NUMERIC, c_mixreal DOUBLE);
INSERT INTO t2 VALUES (1, 1);
CREATE INDEX t2__1 ON t2 (c_num);
-- [query]
UPDATE t2 SET c_num = 1 RETURNING unlikely(t2.c_mixreal);
