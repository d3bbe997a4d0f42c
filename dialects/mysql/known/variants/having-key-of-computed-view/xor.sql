-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: rewrite
-- what: the query gives 0 rows on the rewritten base side and 1 on the equivalent side
-- why: the key is 1 and the count is 1, so XOR is false; beside an aggregate, a key that a merged derived table computes is misread
-- builders: none
-- rewrite: hidden conditions
-- blame: derived_merge (changes the equivalent answer)
-- wrong side: equivalent
--   The base side ran 15 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 15 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with hidden conditions, every switch off and derived_merge off.
-- test format: mysqltest
-- object:
--   base t2
-- base answer: 0 rows
-- equivalent answer: 1 row
--   * | 1 |
-- [base]
CREATE TABLE t2 (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t2 VALUES ('a');
-- [query]
SELECT t2.c_txt FROM (SELECT (t2.c_txt IS NOT NULL) AS c_txt FROM t2 LIMIT 2000000000 OFFSET 0) AS t2 GROUP BY t2.c_txt HAVING CASE WHEN (count(*) XOR t2.c_txt) THEN 1 ELSE 0 END = 1;
-- [reset]
DROP TABLE t2;
-- [equivalent]
CREATE TABLE t2 (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t2 VALUES ('a');
-- [query]
SELECT t2.c_txt FROM (SELECT (t2.c_txt IS NOT NULL) AS c_txt FROM t2) AS t2 GROUP BY t2.c_txt HAVING (count(*) XOR t2.c_txt);
