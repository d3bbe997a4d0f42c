-- eqgen finding, format 2
-- engine: sqlite
-- version: 3.54.1
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 0 rows on the plain tables and 1 on the equivalent side
-- why: both conditions hold, so there is one row; the plain tables lose it
-- builders: limit-fence
-- blame: automatic_index (changes the equivalent answer)
-- wrong side: unknown
--   The base side ran 10 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with a join computed by definition, a subquery evaluated alone and the identity mirrored-comparison.
--   The equivalent side ran 10 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with every switch off and automatic_index off.
-- test format: tcl
-- base answer: 0 rows
-- equivalent answer: 1 row
--   * | 'a' | 'a' |
-- [base]
CREATE TABLE t0 (c_rtrim TEXT COLLATE RTRIM);
INSERT INTO t0 VALUES ('a ');
CREATE TABLE t1 (c_rtrim TEXT COLLATE RTRIM);
INSERT INTO t1 VALUES ('a');
-- [query]
SELECT a2.v0, t1.c_rtrim FROM t0 NATURAL LEFT JOIN t1 JOIN (SELECT 'a' AS v0) AS a2 ON (a2.v0 = t1.c_rtrim);
-- [reset]
DROP TABLE t1;
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0__base (c_rtrim TEXT COLLATE RTRIM);
INSERT INTO t0__base VALUES ('a ');
CREATE VIEW t0 AS SELECT c_rtrim FROM (SELECT c_rtrim FROM t0__base  LIMIT 100000000) a;
CREATE TABLE t1 (c_rtrim TEXT COLLATE RTRIM);
INSERT INTO t1 VALUES ('a');
-- [query]
SELECT a2.v0, t1.c_rtrim FROM t0 NATURAL LEFT JOIN t1 JOIN (SELECT 'a' AS v0) AS a2 ON (a2.v0 = t1.c_rtrim);
