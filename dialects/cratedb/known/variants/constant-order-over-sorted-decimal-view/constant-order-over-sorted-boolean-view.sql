-- eqgen finding, format 1
-- engine: cratedb
-- version: 6.4.3
-- kind: error
-- what: the engine raises an error on the equivalent side
-- why: the plain table answers; the cause is that of constant-order-over-sorted-decimal-view
-- error: class java.lang.Long cannot be cast to class java.lang.Boolean (java.lang.Long and java.lang.Boolean are in module java.base of loader 'bootstrap')
-- builders: ordered
-- blame: none
-- object:
--   ordered t0
--     base t0__base
-- base answer: 1 row
--     | 1 |
-- equivalent answer: internal: class java.lang.Long cannot be cast to class java.lang.Boolean (java.lang.Long and java.lang.Boolean are in module java.base of loader 'bootstrap')
-- [base]
SET insert_select_fail_fast = true;
SET error_on_unknown_object_key = true;
CREATE TABLE t0 (c_bool2 BOOLEAN) CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0);
INSERT INTO t0 VALUES (FALSE);
REFRESH TABLE t0;
-- [query]
SELECT 1 FROM t0 ORDER BY 1 LIMIT 1;
-- [reset]
DROP TABLE t0;
-- [equivalent]
SET insert_select_fail_fast = true;
SET error_on_unknown_object_key = true;
CREATE TABLE t0__base (c_bool2 BOOLEAN) CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0);
INSERT INTO t0__base VALUES (FALSE);
REFRESH TABLE t0__base;
CREATE VIEW t0 AS SELECT c_bool2 FROM (SELECT c_bool2 FROM t0__base ORDER BY c_bool2 ASC) a;
-- [query]
SELECT 1 FROM t0 ORDER BY 1 LIMIT 1;
