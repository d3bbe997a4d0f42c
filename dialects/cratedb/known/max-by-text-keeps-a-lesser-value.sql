-- eqgen finding, format 1
-- engine: cratedb
-- version: 6.4.3
-- kind: wrong-rows
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: the greatest is 'c'; a later text replaces the one kept only if the comparison gives exactly 1, so the answer follows the order of the rows
-- builders: cratedb-shards
-- blame: none
-- intermittent: it does not show on every run
-- object:
--   cratedb-shards t
-- base answer: 1 row
--   * | 'a' |
-- equivalent answer: 1 row
--   * | 'c' |
-- [base]
SET insert_select_fail_fast = true;
SET error_on_unknown_object_key = true;
CREATE TABLE t (c_txt TEXT) CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0);
INSERT INTO t VALUES ('a'), ('c');
REFRESH TABLE t;
-- [query]
SELECT max_by(t.c_txt, t.c_txt) FROM t;
-- [reset]
DROP TABLE t;
-- [equivalent]
SET insert_select_fail_fast = true;
SET error_on_unknown_object_key = true;
CREATE TABLE t (c_txt TEXT) CLUSTERED INTO 3 SHARDS WITH (number_of_replicas = 0);
INSERT INTO t VALUES ('a'), ('c');
REFRESH TABLE t;
-- [query]
SELECT max_by(t.c_txt, t.c_txt) FROM t;
