-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: execution
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: the BIT value is 1; through COALESCE and a sort it becomes 49, the code of the digit 1
-- builders: none
-- blame: block_nested_loop (changes the base answer)
-- wrong side: unknown
--   The base side ran 21 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the rows of FROM stored first, every switch off and block_nested_loop off.
--   The equivalent side ran 21 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the identity hidden-test and the identity mirrored-comparison.
-- test format: mysqltest
-- object:
--   base t1
-- base answer: 4 rows
--   * | 1 | 1 |
--   * | 1 | 1 |
--   * | 1 | 1 |
--   * | 1 | 1 |
-- equivalent answer: 4 rows
--   * | 1 | 49 |
--   * | 1 | 49 |
--   * | 1 | 49 |
--   * | 1 | 49 |
-- [base]
CREATE TABLE t1 (c_int INT, c_bit3 BIT(8));
INSERT INTO t1 VALUES (1, 1), (1, 1);
-- [query]
SELECT (1 = a1.c_int), coalesce(a1.c_bit3, NULL) FROM t1 AS a0 JOIN t1 AS a1 ON (1 = a1.c_int) ORDER BY 1;
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_int INT, c_bit3 BIT(8));
INSERT INTO t1 VALUES (1, 1), (1, 1);
SET optimizer_switch = 'block_nested_loop=off';
-- [query]
SELECT (1 = a1.c_int), coalesce(a1.c_bit3, NULL) FROM t1 AS a0 JOIN t1 AS a1 ON (1 = a1.c_int) ORDER BY 1;
