-- eqgen finding, format 2
-- engine: duckdb
-- version: v2.0.0
-- kind: error
-- oracle: object
-- what: a statement fails on both sides: INTERNAL Error: Attempted to access index 1 within vector of size 1
-- why: a valid query raises an internal error
-- error: INTERNAL Error: Attempted to access index 1 within vector of size 1
-- builders: none
-- blame: filter_pushdown (changes the base and the equivalent answer)
-- wrong side: both
--   Both sides crash or have an internal error, which is always a bug.
-- test format: sqllogictest
-- object:
--   base t1
-- base answer: internal: INTERNAL Error: Attempted to access index 1 within vector of size 1
-- equivalent answer: internal: INTERNAL Error: Attempted to access index 1 within vector of size 1
-- report:
-- 
--   Stack Trace:
-- 
--   /tmp/eqgen-15005849937651552727/libduckdb_java8985857383484531310.so(+0x1424922) [0x7f8659a24922]
--   /tmp/eqgen-15005849937651552727/libduckdb_java8985857383484531310.so(+0x14a06d8) [0x7f8659aa06d8]
--   /tmp/eqgen-15005849937651552727/libduckdb_java8985857383484531310.so(+0x2d9e04) [0x7f86588d9e04]
--   /tmp/eqgen-15005849937651552727/libduckdb_java8985857383484531310.so(+0x174cc88) [0x7f8659d4cc88]
--   /tmp/eqgen-15005849937651552727/libduckdb_java8985857383484531310.so(+0x1b19c69) [0x7f865a119c69]
--   /tmp/eqgen-15005849937651552727/libduckdb_java8985857383484531310.so(+0x1b2acde) [0x7f865a12acde]
--   /tmp/eqgen-15005849937651552727/libduckdb_java8985857383484531310.so(+0x18626ed) [0x7f8659e626ed]
--   /tmp/eqgen-15005849937651552727/libduckdb_java8985857383484531310.so(+0x26967d9) [0x7f865ac967d9]
--   /tmp/eqgen-15005849937651552727/libduckdb_java8985857383484531310.so(+0x2696a59) [0x7f865ac96a59]
--   /tmp/eqgen-15005849937651552727/libduckdb_java8985857383484531310.so(+0x2696df5) [0x7f865ac96df5]
--   /tmp/eqgen-15005849937651552727/libduckdb_java8985857383484531310.so(+0x26a084b) [0x7f865aca084b]
--   /tmp/eqgen-15005849937651552727/libduckdb_java8985857383484531310.so(+0x26a1168) [0x7f865aca1168]
--   /tmp/eqgen-15005849937651552727/libduckdb_java8985857383484531310.so(+0x26a14d3) [0x7f865aca14d3]
--   /tmp/eqgen-15005849937651552727/libduckdb_java8985857383484531310.so(+0x268e5de) [0x7f865ac8e5de]
--   /tmp/eqgen-15005849937651552727/libduckdb_java8985857383484531310.so(+0x26a7c9a) [0x7f865aca7c9a]
--   /tmp/eqgen-15005849937651552727/libduckdb_java8985857383484531310.so(+0x23d1e44) [0x7f865a9d1e44]
--   /tmp/eqgen-15005849937651552727/libduckdb_java8985857383484531310.so(+0x23d34cb) [0x7f865a9d34cb]
--   /tmp/eqgen-15005849937651552727/libduckdb_java8985857383484531310.so(+0x23d3615) [0x7f865a9d3615]
--   /tmp/eqgen-15005849937651552727/libduckdb_java8985857383484531310.so(+0x5d4618) [0x7f8658bd4618]
--   /tmp/eqgen-15005849937651552727/libduckdb_java8985857383484531310.so(Java_org_duckdb_DuckDBNative_duckdb_1jdbc_1execute_1pending+0x11) [0x7f8658bdbe61]
--   [0x7f86e1779c72]
-- 
--   This error signals an assertion failure within DuckDB. This usually occurs due to unexpected conditions or errors in the program's logic.
--   For more information, see https://duckdb.org/docs/current/dev/internal_errors
-- [base]
CREATE TABLE t1 (c_int INTEGER, c_struct STRUCT(a INTEGER, b VARCHAR));
INSERT INTO t1 VALUES (0, {'a': 1, 'b': 'a'});
-- [query]
SELECT 1 FROM t1 AS a0 LEFT JOIN t1 AS a1 ON (1 NOT IN (SELECT 1 FROM t1 AS a2 WHERE (1 = a0.c_int))) WHERE (a1.c_struct <> ANY (SELECT {'a': CAST(NULL AS INTEGER), 'b': CAST(NULL AS VARCHAR)}));
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_int INTEGER, c_struct STRUCT(a INTEGER, b VARCHAR));
INSERT INTO t1 VALUES (0, {'a': 1, 'b': 'a'});
-- [query]
SELECT 1 FROM t1 AS a0 LEFT JOIN t1 AS a1 ON (1 NOT IN (SELECT 1 FROM t1 AS a2 WHERE (1 = a0.c_int))) WHERE (a1.c_struct <> ANY (SELECT {'a': CAST(NULL AS INTEGER), 'b': CAST(NULL AS VARCHAR)}));
