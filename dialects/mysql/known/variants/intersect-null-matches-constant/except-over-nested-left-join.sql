-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 0 rows on the plain tables and 1 on the equivalent side
-- why: no row of the right side is 'a', so EXCEPT keeps it; a NULL is taken for a match
-- builders: limit-fence
-- blame: block_nested_loop (changes the base answer)
-- wrong side: unknown
--   The base side ran 19 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with joins with their sides swapped, every switch off and block_nested_loop off.
--   The equivalent side ran 19 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the identity hidden-test and the identity mirrored-comparison.
-- test format: mysqltest
-- object:
--   limit-fence t0
--     base t0__base
-- base answer: 0 rows
-- equivalent answer: 1 row
--   * | 'a' |
-- [base]
CREATE TABLE t0 (c_int INT, c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t0 VALUES (1, 'b'), (1, NULL);
-- [query]
SELECT 'a' EXCEPT SELECT a3.c_txt FROM t0 AS a4 LEFT JOIN (t0 AS a2 JOIN t0 AS a3 ON TRUE) ON (a2.c_int = 1);
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0__base (c_int INT, c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t0__base VALUES (1, 'b'), (1, NULL);
CREATE VIEW t0 AS SELECT c_int, c_txt FROM (SELECT c_int, c_txt FROM t0__base  LIMIT 100000000) a;
-- [query]
SELECT 'a' EXCEPT SELECT a3.c_txt FROM t0 AS a4 LEFT JOIN (t0 AS a2 JOIN t0 AS a3 ON TRUE) ON (a2.c_int = 1);
