-- eqgen finding, format 2
-- engine: duckdb
-- version: v2.0.0
-- kind: error
-- oracle: object
-- what: a statement fails on both sides: INTERNAL Error: Vector::Reference used on vector of different type (source TIMESTAMP referenced BOOLEAN)
-- why: a valid query raises an internal error
-- error: INTERNAL Error: Vector::Reference used on vector of different type (source TIMESTAMP referenced BOOLEAN)
-- builders: none
-- blame: none
-- wrong side: both
--   Both sides crash or have an internal error, which is always a bug.
-- test format: sqllogictest
-- object:
--   base t2
--   base t3
-- base answer: internal: INTERNAL Error: Vector::Reference used on vector of different type (source TIMESTAMP referenced BOOLEAN)
-- equivalent answer: internal: INTERNAL Error: Vector::Reference used on vector of different type (source TIMESTAMP referenced BOOLEAN)
-- report:
-- 
--   Stack Trace:
-- 
--   /tmp/eqgen-85150687072259328/libduckdb_java14695921501301177747.so(+0x1424922) [0x7f11d9a24922]
--   /tmp/eqgen-85150687072259328/libduckdb_java14695921501301177747.so(+0x14344f1) [0x7f11d9a344f1]
--   /tmp/eqgen-85150687072259328/libduckdb_java14695921501301177747.so(+0x178a172) [0x7f11d9d8a172]
--   /tmp/eqgen-85150687072259328/libduckdb_java14695921501301177747.so(+0x31b2c7) [0x7f11d891b2c7]
--   /tmp/eqgen-85150687072259328/libduckdb_java14695921501301177747.so(+0x174cbd8) [0x7f11d9d4cbd8]
--   /tmp/eqgen-85150687072259328/libduckdb_java14695921501301177747.so(+0x1b19690) [0x7f11da119690]
--   /tmp/eqgen-85150687072259328/libduckdb_java14695921501301177747.so(+0x18626ed) [0x7f11d9e626ed]
--   /tmp/eqgen-85150687072259328/libduckdb_java14695921501301177747.so(+0x26967d9) [0x7f11dac967d9]
--   /tmp/eqgen-85150687072259328/libduckdb_java14695921501301177747.so(+0x2696a59) [0x7f11dac96a59]
--   /tmp/eqgen-85150687072259328/libduckdb_java14695921501301177747.so(+0x2696df5) [0x7f11dac96df5]
--   /tmp/eqgen-85150687072259328/libduckdb_java14695921501301177747.so(+0x26a084b) [0x7f11daca084b]
--   /tmp/eqgen-85150687072259328/libduckdb_java14695921501301177747.so(+0x26a1168) [0x7f11daca1168]
--   /tmp/eqgen-85150687072259328/libduckdb_java14695921501301177747.so(+0x26a14d3) [0x7f11daca14d3]
--   /tmp/eqgen-85150687072259328/libduckdb_java14695921501301177747.so(+0x268e5de) [0x7f11dac8e5de]
--   /tmp/eqgen-85150687072259328/libduckdb_java14695921501301177747.so(+0x26a7c9a) [0x7f11daca7c9a]
--   /tmp/eqgen-85150687072259328/libduckdb_java14695921501301177747.so(+0x23d1e44) [0x7f11da9d1e44]
--   /tmp/eqgen-85150687072259328/libduckdb_java14695921501301177747.so(+0x23d34cb) [0x7f11da9d34cb]
--   /tmp/eqgen-85150687072259328/libduckdb_java14695921501301177747.so(+0x23d3615) [0x7f11da9d3615]
--   /tmp/eqgen-85150687072259328/libduckdb_java14695921501301177747.so(+0x5d4618) [0x7f11d8bd4618]
--   /tmp/eqgen-85150687072259328/libduckdb_java14695921501301177747.so(Java_org_duckdb_DuckDBNative_duckdb_1jdbc_1execute_1pending+0x11) [0x7f11d8bdbe61]
--   [0x7f125d786272]
-- 
--   This error signals an assertion failure within DuckDB. This usually occurs due to unexpected conditions or errors in the program's logic.
--   For more information, see https://duckdb.org/docs/current/dev/internal_errors
-- [base]
CREATE TABLE t2 (c_ts TIMESTAMP);
INSERT INTO t2 VALUES (TIMESTAMP '2020-02-29 12:30:00.5');
CREATE TABLE t3 (c_bool BOOLEAN, c_bool2 BOOLEAN);
INSERT INTO t3 VALUES (NULL, TRUE), (FALSE, NULL);
-- [query]
SELECT 1 FROM t2 LEFT JOIN t3 AS a1 ON (t2.c_ts <= ALL (SELECT min(TIMESTAMP '2020-03-01 00:00:00') FROM t3 AS a2)) JOIN t3 AS a4 ON (a4.c_bool < a1.c_bool2);
-- [reset]
DROP TABLE t3;
DROP TABLE t2;
-- [equivalent]
CREATE TABLE t2 (c_ts TIMESTAMP);
INSERT INTO t2 VALUES (TIMESTAMP '2020-02-29 12:30:00.5');
CREATE TABLE t3 (c_bool BOOLEAN, c_bool2 BOOLEAN);
INSERT INTO t3 VALUES (NULL, TRUE), (FALSE, NULL);
-- [query]
SELECT 1 FROM t2 LEFT JOIN t3 AS a1 ON (t2.c_ts <= ALL (SELECT min(TIMESTAMP '2020-03-01 00:00:00') FROM t3 AS a2)) JOIN t3 AS a4 ON (a4.c_bool < a1.c_bool2);
