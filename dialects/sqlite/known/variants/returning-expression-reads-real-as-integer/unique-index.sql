-- eqgen finding, format 2
-- engine: sqlite
-- version: 3.54.1
-- kind: wrong-rows
-- oracle: write
-- what: UPDATE returns other rows on the equivalent side than on the plain tables
-- why: RETURNING reads a whole number of a REAL column as an integer inside an expression, unless an index has converted the row
-- builders: none
-- blame: none
-- wrong side: base
--   The base side ran 3 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with a SELECT in the place of the write.
--   The equivalent side ran 3 more times, each with an optimisation off or its query rewritten. Its answer never changed.
-- test format: tcl
-- object:
--   base t0
--   base t1
-- base answer: 1 row
--   * | 0 |
-- equivalent answer: 1 row
--   * | 0.0 |
-- [base]
CREATE TABLE t0 (id INTEGER PRIMARY KEY, c_real REAL);
INSERT INTO t0 VALUES (1, 0.0);
CREATE TABLE t1 (id INTEGER UNIQUE, c_real REAL);
INSERT INTO t1 (id, c_real) SELECT s.id, s.c_real FROM t0 AS s WHERE 1;
-- [query]
UPDATE t1 SET c_real = t1.c_real RETURNING coalesce(t1.c_real, 1);
-- [reset]
DROP TABLE t1;
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0 (id INTEGER PRIMARY KEY, c_real REAL);
INSERT INTO t0 VALUES (1, 0.0);
CREATE TABLE t1 (id INTEGER UNIQUE, c_real REAL);
CREATE UNIQUE INDEX m1 ON t1 ((c_real), id);
INSERT INTO t1 (id, c_real) SELECT s.id, s.c_real FROM t0 AS s WHERE 1;
-- [query]
UPDATE t1 SET c_real = t1.c_real RETURNING coalesce(t1.c_real, 1);
