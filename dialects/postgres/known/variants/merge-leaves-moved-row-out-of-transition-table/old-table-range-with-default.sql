-- eqgen finding, format 2
-- engine: postgres
-- version: 18.6
-- kind: wrong-rows
-- oracle: write
-- what: a trigger sees other rows than a SELECT with the same condition as MERGE finds
-- why: MERGE updates the row and moves it to another partition, and the OLD TABLE of the UPDATE trigger lacks it
-- builders: postgres-range-partition
-- blame: none
-- wrong side: equivalent
--   The base side only computes with a SELECT what the statement must do.
-- test format: pg-regress
-- object:
--   postgres-range-partition t1
--     base t1__base
-- base answer: 1 row
--   * | 0 |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t1 (c_int INTEGER);
INSERT INTO t1 VALUES (0);
-- [query]
CREATE TEMPORARY TABLE expected (c_int INTEGER);
INSERT INTO expected SELECT t1.c_int FROM t1 JOIN (SELECT g.c_int AS v0, count(*) AS v1 FROM t1 AS g GROUP BY g.c_int) AS s ON (t1.c_int = s.v0);
SELECT c_int FROM expected AS t1;
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_int INTEGER) PARTITION BY RANGE (c_int);
CREATE TABLE t1__1 PARTITION OF t1 FOR VALUES FROM (-1) TO (1);
CREATE TABLE t1__2 PARTITION OF t1 FOR VALUES FROM (2) TO (MAXVALUE);
CREATE TABLE t1__3 PARTITION OF t1 DEFAULT;
INSERT INTO t1 VALUES (0);
-- [query]
CREATE TABLE audit (c_int INTEGER);
CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN INSERT INTO audit SELECT c_int FROM changed; RETURN NULL; END';
CREATE TRIGGER note AFTER UPDATE ON t1 REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION note();
MERGE INTO t1 USING (SELECT g.c_int AS v0, count(*) AS v1 FROM t1 AS g GROUP BY g.c_int) AS s ON (t1.c_int = s.v0) WHEN MATCHED THEN UPDATE SET c_int = 1;
SELECT c_int FROM audit;
