-- eqgen finding, format 1
-- engine: cratedb
-- version: 6.4.3
-- kind: error
-- what: the engine raises an error on the equivalent side
-- why: the plain table answers; over a sorted view, the constant is compared as if it were the view's sort key
-- error: class java.lang.Long cannot be cast to class java.math.BigDecimal (java.lang.Long and java.math.BigDecimal are in module java.base of loader 'bootstrap')
-- builders: ordered
-- blame: none
-- object:
--   ordered t1
--     base t1__base
-- base answer: 1 row
--     | 1 |
-- equivalent answer: internal: class java.lang.Long cannot be cast to class java.math.BigDecimal (java.lang.Long and java.math.BigDecimal are in module java.base of loader 'bootstrap')
-- [base]
SET insert_select_fail_fast = true;
SET error_on_unknown_object_key = true;
CREATE TABLE t1 (c_dec NUMERIC(9,2)) CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0);
INSERT INTO t1 VALUES (CAST('0.10' AS NUMERIC));
REFRESH TABLE t1;
-- [query]
SELECT 1 FROM t1 ORDER BY 1 LIMIT 1;
-- [reset]
DROP TABLE t1;
-- [equivalent]
SET insert_select_fail_fast = true;
SET error_on_unknown_object_key = true;
CREATE TABLE t1__base (c_dec NUMERIC(9,2)) CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0);
INSERT INTO t1__base VALUES (CAST('0.10' AS NUMERIC));
REFRESH TABLE t1__base;
CREATE VIEW t1 AS SELECT c_dec FROM (SELECT c_dec FROM t1__base ORDER BY c_dec DESC) a;
-- [query]
SELECT 1 FROM t1 ORDER BY 1 LIMIT 1;
