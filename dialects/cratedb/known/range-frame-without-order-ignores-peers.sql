-- eqgen finding, format 1
-- engine: cratedb
-- version: 6.4.3
-- kind: wrong-rows
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: with no ORDER BY all rows are peers, as its manual says, so each count is 2; the frame starts at the row itself
-- builders: group-by-key
-- blame: none
-- object:
--   group-by-key t
-- base answer: 2 rows
--   * | 2 | 'a'    |
--   * | 1 | 'abc ' |
-- equivalent answer: 2 rows
--   * | 2 | 'abc ' |
--   * | 1 | 'a'    |
-- [base]
SET insert_select_fail_fast = true;
SET error_on_unknown_object_key = true;
CREATE TABLE t (c_txt TEXT) CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0);
INSERT INTO t VALUES ('a'), ('abc ');
REFRESH TABLE t;
-- [query]
SELECT count(*) OVER ( RANGE BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING), t.c_txt FROM t;
-- [reset]
DROP TABLE t;
-- [equivalent]
SET insert_select_fail_fast = true;
SET error_on_unknown_object_key = true;
CREATE TABLE t__1 (k BIGINT, c_txt TEXT) CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0);
INSERT INTO t__1 VALUES (1, 'a'), (2, 'abc ');
REFRESH TABLE t__1;
CREATE VIEW t AS SELECT c_txt FROM t__1 GROUP BY k, c_txt;
-- [query]
SELECT count(*) OVER ( RANGE BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING), t.c_txt FROM t;
