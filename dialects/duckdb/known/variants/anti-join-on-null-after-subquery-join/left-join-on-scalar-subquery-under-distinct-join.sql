-- eqgen finding, format 2
-- engine: duckdb
-- version: v2.0.0
-- kind: error
-- oracle: object
-- what: a statement fails on both sides: INTERNAL Error: Vector::Reference used on vector of different type (source INTEGER referenced BIGINT)
-- why: a valid query raises an internal error
-- error: INTERNAL Error: Vector::Reference used on vector of different type (source INTEGER referenced BIGINT)
-- builders: none
-- blame: none
-- wrong side: both
--   Both sides crash or have an internal error, which is always a bug.
-- test format: sqllogictest
-- object:
--   base t2
-- base answer: internal: INTERNAL Error: Vector::Reference used on vector of different type (source INTEGER referenced BIGINT)
-- equivalent answer: internal: INTERNAL Error: Vector::Reference used on vector of different type (source INTEGER referenced BIGINT)
-- report:
-- 
--   Stack Trace:
-- 
--   /tmp/eqgen-9454809181233028201/libduckdb_java15726988248930656206.so(+0x1424922) [0x7fa4c1a24922]
--   /tmp/eqgen-9454809181233028201/libduckdb_java15726988248930656206.so(+0x14344f1) [0x7fa4c1a344f1]
--   /tmp/eqgen-9454809181233028201/libduckdb_java15726988248930656206.so(+0x178a172) [0x7fa4c1d8a172]
--   /tmp/eqgen-9454809181233028201/libduckdb_java15726988248930656206.so(+0x31b2c7) [0x7fa4c091b2c7]
--   /tmp/eqgen-9454809181233028201/libduckdb_java15726988248930656206.so(+0x174cbd8) [0x7fa4c1d4cbd8]
--   /tmp/eqgen-9454809181233028201/libduckdb_java15726988248930656206.so(+0x1b19690) [0x7fa4c2119690]
--   /tmp/eqgen-9454809181233028201/libduckdb_java15726988248930656206.so(+0x18626ed) [0x7fa4c1e626ed]
--   /tmp/eqgen-9454809181233028201/libduckdb_java15726988248930656206.so(+0x26967d9) [0x7fa4c2c967d9]
--   /tmp/eqgen-9454809181233028201/libduckdb_java15726988248930656206.so(+0x2696a59) [0x7fa4c2c96a59]
--   /tmp/eqgen-9454809181233028201/libduckdb_java15726988248930656206.so(+0x2696df5) [0x7fa4c2c96df5]
--   /tmp/eqgen-9454809181233028201/libduckdb_java15726988248930656206.so(+0x26a084b) [0x7fa4c2ca084b]
--   /tmp/eqgen-9454809181233028201/libduckdb_java15726988248930656206.so(+0x26a1168) [0x7fa4c2ca1168]
--   /tmp/eqgen-9454809181233028201/libduckdb_java15726988248930656206.so(+0x26a14d3) [0x7fa4c2ca14d3]
--   /tmp/eqgen-9454809181233028201/libduckdb_java15726988248930656206.so(+0x268e5de) [0x7fa4c2c8e5de]
--   /tmp/eqgen-9454809181233028201/libduckdb_java15726988248930656206.so(+0x26a7c9a) [0x7fa4c2ca7c9a]
--   /tmp/eqgen-9454809181233028201/libduckdb_java15726988248930656206.so(+0x23d1e44) [0x7fa4c29d1e44]
--   /tmp/eqgen-9454809181233028201/libduckdb_java15726988248930656206.so(+0x23d34cb) [0x7fa4c29d34cb]
--   /tmp/eqgen-9454809181233028201/libduckdb_java15726988248930656206.so(+0x23d3615) [0x7fa4c29d3615]
--   /tmp/eqgen-9454809181233028201/libduckdb_java15726988248930656206.so(+0x5d4618) [0x7fa4c0bd4618]
--   /tmp/eqgen-9454809181233028201/libduckdb_java15726988248930656206.so(Java_org_duckdb_DuckDBNative_duckdb_1jdbc_1execute_1pending+0x11) [0x7fa4c0bdbe61]
--   [0x7fa5457c4d72]
-- 
--   This error signals an assertion failure within DuckDB. This usually occurs due to unexpected conditions or errors in the program's logic.
--   For more information, see https://duckdb.org/docs/current/dev/internal_errors
-- [base]
CREATE TABLE t2 (c_int INTEGER);
INSERT INTO t2 VALUES (1);
-- [query]
SELECT 1 FROM t2 AS a1 LEFT JOIN (SELECT 1 AS v1 FROM t2 AS a4) AS a2 ON (SELECT NULL) JOIN t2 AS a6 ON (a2.v1 IS DISTINCT FROM a6.c_int);
-- [reset]
DROP TABLE t2;
-- [equivalent]
CREATE TABLE t2 (c_int INTEGER);
INSERT INTO t2 VALUES (1);
-- [query]
SELECT 1 FROM t2 AS a1 LEFT JOIN (SELECT 1 AS v1 FROM t2 AS a4) AS a2 ON (SELECT NULL) JOIN t2 AS a6 ON (a2.v1 IS DISTINCT FROM a6.c_int);
