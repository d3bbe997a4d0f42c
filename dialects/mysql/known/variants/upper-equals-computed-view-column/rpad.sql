-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: rewrite
-- what: the query gives 0 rows on the rewritten base side and 1 on the equivalent side
-- why: 'ab 01' is not 'ab 0'; the two uses of the derived table's expression are taken as equal
-- builders: none
-- rewrite: hidden conditions
-- blame: derived_merge (changes the equivalent answer)
-- wrong side: equivalent
--   The base side ran 15 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 15 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with hidden conditions, every switch off and derived_merge off.
-- test format: mysqltest
-- object:
--   base t0
-- base answer: 0 rows
-- equivalent answer: 1 row
--   * | 'ab 0' |
-- [base]
CREATE TABLE t0 (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t0 VALUES ('ab 0');
-- [query]
SELECT t0.c_txt FROM (SELECT concat(t0.c_txt) AS c_txt FROM t0 LIMIT 2000000000 OFFSET 0) AS t0 WHERE CASE WHEN (rpad(t0.c_txt, 5, 1) = (SELECT t0.c_txt)) THEN 1 ELSE 0 END = 1;
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0 (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t0 VALUES ('ab 0');
-- [query]
SELECT t0.c_txt FROM (SELECT concat(t0.c_txt) AS c_txt FROM t0) AS t0 WHERE (rpad(t0.c_txt, 5, 1) = (SELECT t0.c_txt));
