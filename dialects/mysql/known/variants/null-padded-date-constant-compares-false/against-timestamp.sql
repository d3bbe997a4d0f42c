-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: rewrite
-- what: the query gives other values on the equivalent side than on the rewritten base side
-- why: LEFT JOIN ON 0 matches nothing, so the comparison is NULL; with the derived table merged it is 0
-- builders: none
-- rewrite: hidden conditions
-- blame: derived_merge (changes the equivalent answer)
-- wrong side: equivalent
--   The base side ran 16 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 16 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with hidden conditions, every switch off and derived_merge off.
-- test format: mysqltest
-- object:
--   base t3
-- base answer: 1 row
--   * | NULL |
-- equivalent answer: 1 row
--   * | 0 |
-- [base]
CREATE TABLE t3 (c_date2 DATE);
INSERT INTO t3 VALUES (NULL);
-- [query]
SELECT (a1.c_date2 = TIMESTAMP '1970-01-02 00:00:00') FROM t3 AS t3__base LEFT JOIN (SELECT DATE '2021-01-01' AS c_date2 FROM t3 AS a5 LIMIT 2000000000 OFFSET 0) AS a1 ON CASE WHEN 0 THEN 1 ELSE 0 END = 1;
-- [reset]
DROP TABLE t3;
-- [equivalent]
CREATE TABLE t3 (c_date2 DATE);
INSERT INTO t3 VALUES (NULL);
-- [query]
SELECT (a1.c_date2 = TIMESTAMP '1970-01-02 00:00:00') FROM t3 AS t3__base LEFT JOIN (SELECT DATE '2021-01-01' AS c_date2 FROM t3 AS a5) AS a1 ON 0;
