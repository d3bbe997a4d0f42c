-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: rewrite
-- what: the query gives other values on the equivalent side than on the rewritten base side
-- why: for the key 'b' the subquery is empty, so IN is false; it gets the other group's result
-- builders: none
-- rewrite: hidden conditions
-- blame: derived_merge (changes the equivalent answer), subquery_to_derived (changes the base and the equivalent answer)
-- wrong side: equivalent
--   The base side ran 15 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 15 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with hidden conditions, every switch off and derived_merge off.
-- test format: mysqltest
-- object:
--   base t1
-- base answer: 2 rows
--   * | 0 |
--     | 1 |
-- equivalent answer: 2 rows
--     | 1 |
--   * | 1 |
-- [base]
CREATE TABLE t1 (c_txt2 VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t1 VALUES ('b'), ('a');
-- [query]
SELECT (count(*) IN (SELECT 1 FROM t1 AS a4 WHERE CASE WHEN ('a' = a0.c_txt2) THEN 1 ELSE 0 END = 1)) FROM (SELECT t1__base.c_txt2 AS c_txt2 FROM t1 AS t1__base LIMIT 2000000000 OFFSET 0) AS a0 GROUP BY a0.c_txt2;
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_txt2 VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t1 VALUES ('b'), ('a');
-- [query]
SELECT (count(*) IN (SELECT 1 FROM t1 AS a4 WHERE ('a' = a0.c_txt2))) FROM (SELECT t1__base.c_txt2 AS c_txt2 FROM t1 AS t1__base) AS a0 GROUP BY a0.c_txt2;
