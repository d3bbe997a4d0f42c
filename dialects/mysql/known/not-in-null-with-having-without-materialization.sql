-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: execution
-- what: the query gives 0 rows on the plain tables and 4 on the equivalent side
-- why: the subquery gives NULL, so NOT IN keeps no row; with materialization off it keeps all
-- builders: none
-- blame: materialization (changes the base answer)
-- wrong side: unknown
--   The base side ran 20 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with every switch off and materialization off.
--   The equivalent side ran 20 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the identity in-subquery.
-- test format: mysqltest
-- object:
--   base t0
-- base answer: 0 rows
-- equivalent answer: 4 rows
--   * | 'a' |
--   * | 'a' |
--   * | 'a' |
--   * | 'a' |
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
CREATE TABLE t0 (c_txt2 VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t0 VALUES ('a'), ('a'), ('a'), ('a');
-- [query]
SELECT a0.c_txt2 FROM t0 AS a0 WHERE (a0.c_txt2 NOT IN (SELECT nullif('', '') FROM t0 AS a2 HAVING TRUE));
-- [reset]
DROP TABLE t0;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
CREATE TABLE t0 (c_txt2 VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t0 VALUES ('a'), ('a'), ('a'), ('a');
SET optimizer_switch = 'materialization=off';
-- [query]
SELECT a0.c_txt2 FROM t0 AS a0 WHERE (a0.c_txt2 NOT IN (SELECT nullif('', '') FROM t0 AS a2 HAVING TRUE));
