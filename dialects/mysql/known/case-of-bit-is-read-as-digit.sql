-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: rewrite
-- what: the query gives other values on the equivalent side than on the rewritten base side
-- why: the BIT value is 0; through CASE and a grouped MIN it becomes 48, the code of the digit 0
-- builders: none
-- rewrite: identity extreme
-- blame: none
-- wrong side: unknown
--   The base side ran 18 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with bare column names and aliases and the identity hidden-number.
--   The equivalent side ran 18 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the identity extreme.
-- test format: mysqltest
-- object:
--   base t
-- base answer: 1 row
--   * | 48 |
-- equivalent answer: 1 row
--   * | 0 |
-- [base]
CREATE TABLE t (c_int INT, c_bit2 BIT(8));
INSERT INTO t VALUES (1, 0);
-- [query]
SELECT nullif(min(CASE WHEN t.c_bit2 IS NOT NULL THEN t.c_bit2 END), 1) FROM t GROUP BY t.c_int;
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t (c_int INT, c_bit2 BIT(8));
INSERT INTO t VALUES (1, 0);
-- [query]
SELECT nullif(min(t.c_bit2), 1) FROM t GROUP BY t.c_int;
