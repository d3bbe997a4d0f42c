-- eqgen finding, format 1
-- engine: cratedb
-- version: 6.4.3
-- kind: wrong-rows
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: with no ORDER BY all rows are peers, as its manual says, so each count is 3; the frame starts at the row itself
-- builders: rank-filter
-- blame: none
-- object:
--   rank-filter t
--     base t__base
-- base answer: 3 rows
--   * | 0.10  | 3 |
--   * | 99.99 | 2 |
--   * | -2.00 | 1 |
-- equivalent answer: 3 rows
--   * | -2.00 | 3 |
--   * | 0.10  | 2 |
--   * | 99.99 | 1 |
-- [base]
SET insert_select_fail_fast = true;
SET error_on_unknown_object_key = true;
CREATE TABLE t (c_int INTEGER, c_dec NUMERIC(9,2), c_int2 INTEGER) CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0);
INSERT INTO t VALUES (1, CAST('0.10' AS NUMERIC), 1), (1, CAST('99.99' AS NUMERIC), 1), (1, CAST('-2.00' AS NUMERIC), 1);
REFRESH TABLE t;
-- [query]
SELECT a1.c_dec, count(*) OVER ( RANGE BETWEEN CURRENT ROW AND CURRENT ROW) FROM t AS a1;
-- [reset]
DROP TABLE t;
-- [equivalent]
SET insert_select_fail_fast = true;
SET error_on_unknown_object_key = true;
CREATE TABLE t__base (c_int INTEGER, c_dec NUMERIC(9,2), c_int2 INTEGER) CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0);
INSERT INTO t__base VALUES (1, CAST('0.10' AS NUMERIC), 1), (1, CAST('99.99' AS NUMERIC), 1), (1, CAST('-2.00' AS NUMERIC), 1);
REFRESH TABLE t__base;
CREATE VIEW t AS SELECT c_int, c_dec, c_int2 FROM (SELECT c_int, c_dec, c_int2, ROW_NUMBER() OVER (ORDER BY c_dec) AS n FROM t__base) a WHERE n >= 1;
-- [query]
SELECT a1.c_dec, count(*) OVER ( RANGE BETWEEN CURRENT ROW AND CURRENT ROW) FROM t AS a1;
