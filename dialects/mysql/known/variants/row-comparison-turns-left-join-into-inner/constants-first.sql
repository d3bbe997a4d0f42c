-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: rewrite
-- what: the query gives 1 row on the rewritten base side and 0 on the equivalent side
-- why: the first fields decide the comparison, so the padded row passes; the join is made an inner one because a later field may be NULL
-- builders: none
-- rewrite: identity wide-row-order
-- blame: none
-- wrong side: equivalent
--   The base side ran 22 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with bare column names and aliases, joins with their sides swapped and the rows of FROM and WHERE stored first.
--   The equivalent side ran 22 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the rows of FROM stored first, the WHERE clause evaluated in the select list and the identity hidden-test, among others.
-- test format: mysqltest
-- object:
--   base t2
-- base answer: 1 row
--   * | NULL |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t2 (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t2 VALUES ('a');
-- [query]
SELECT a2.c_txt FROM t2 AS a1 LEFT JOIN t2 AS a2 ON NULL WHERE ('a' > '5' OR ('a' = '5' AND ('a' > 'a' OR ('a' = 'a' AND 'a' > a2.c_txt))));
-- [reset]
DROP TABLE t2;
-- [equivalent]
CREATE TABLE t2 (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t2 VALUES ('a');
-- [query]
SELECT a2.c_txt FROM t2 AS a1 LEFT JOIN t2 AS a2 ON NULL WHERE (('a', 'a', 'a') > ('5', 'a', a2.c_txt));
