-- eqgen finding, format 2
-- engine: postgres
-- version: 18.6
-- kind: wrong-rows
-- oracle: write
-- what: a trigger sees other rows than a query says that the write changes
-- why: MERGE updates the row and moves it to another partition, and the NEW TABLE of the UPDATE trigger lacks it
-- builders: postgres-boolean-partition
-- blame: none
-- plan: none
-- wrong side: equivalent
--   the base side only reads what the write must do
-- test format: pg-regress
-- object:
--   postgres-boolean-partition t0
--     base t0__base
--   base t1
-- base answer: 1 row
--   * | 1 | NULL |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t0 (c_int INTEGER, c_bool2 BOOLEAN);
INSERT INTO t0 VALUES (1, FALSE);
CREATE TABLE t1 (id INTEGER);
INSERT INTO t1 VALUES (1);
-- [query]
CREATE TEMPORARY TABLE expected (c_int INTEGER, c_bool2 BOOLEAN);
INSERT INTO expected SELECT t0.c_int, NULL FROM t0 JOIN (SELECT g.id AS v0, count(*) AS v1 FROM t1 AS g GROUP BY g.id) AS s ON (t0.c_int = s.v0);
SELECT c_int, c_bool2 FROM expected;
-- [reset]
DROP TABLE t1;
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0 (c_int INTEGER, c_bool2 BOOLEAN) PARTITION BY LIST (c_bool2);
CREATE TABLE t0__1 PARTITION OF t0 FOR VALUES IN (TRUE);
CREATE TABLE t0__2 PARTITION OF t0 FOR VALUES IN (NULL);
CREATE TABLE t0__3 PARTITION OF t0 DEFAULT;
INSERT INTO t0 VALUES (1, FALSE);
CREATE TABLE t1 (id INTEGER);
INSERT INTO t1 VALUES (1);
-- [query]
CREATE TABLE audit (c_int INTEGER, c_bool2 BOOLEAN);
CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN INSERT INTO audit SELECT c_int, c_bool2 FROM changed; RETURN NULL; END';
CREATE TRIGGER note AFTER UPDATE ON t0 REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION note();
MERGE INTO t0 USING (SELECT g.id AS v0, count(*) AS v1 FROM t1 AS g GROUP BY g.id) AS s ON (t0.c_int = s.v0) WHEN MATCHED THEN UPDATE SET c_bool2 = NULL WHEN NOT MATCHED THEN DO NOTHING;
SELECT c_int, c_bool2 FROM audit;
