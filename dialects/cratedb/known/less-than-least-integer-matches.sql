-- eqgen finding, format 1
-- engine: cratedb
-- version: 6.4.3
-- kind: wrong-rows
-- what: the query gives 1 row on the plain tables and 0 on the equivalent side
-- why: 1 is not less than -2147483648; the search on the table returns it
-- builders: limit-fence
-- blame: merge_filter_and_collect (changes the base answer)
-- object:
--   limit-fence t
--     base t__base
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 0 rows
-- [base]
SET insert_select_fail_fast = true;
SET error_on_unknown_object_key = true;
CREATE TABLE t (c_int INTEGER) CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0);
INSERT INTO t VALUES (1);
REFRESH TABLE t;
-- [query]
SELECT 1 FROM t WHERE (t.c_int < -2147483648);
-- [reset]
DROP TABLE t;
-- [equivalent]
SET insert_select_fail_fast = true;
SET error_on_unknown_object_key = true;
CREATE TABLE t__base (c_int INTEGER) CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0);
INSERT INTO t__base VALUES (1);
REFRESH TABLE t__base;
CREATE VIEW t AS SELECT c_int FROM (SELECT c_int FROM t__base  LIMIT 100000000) a;
-- [query]
SELECT 1 FROM t WHERE (t.c_int < -2147483648);
