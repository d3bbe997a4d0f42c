-- eqgen finding, format 2
-- engine: duckdb
-- version: v2.0.0
-- kind: error
-- oracle: object
-- what: a statement fails on both sides: INTERNAL Error: Attempted to access index 3 within vector of size 3
-- why: a valid query raises an internal error
-- error: INTERNAL Error: Attempted to access index 3 within vector of size 3
-- builders: none
-- blame: none
-- wrong side: both
--   Both sides crash or have an internal error, which is always a bug.
-- test format: sqllogictest
-- object:
--   base t1
-- base answer: internal: INTERNAL Error: Attempted to access index 3 within vector of size 3
-- equivalent answer: internal: INTERNAL Error: Attempted to access index 3 within vector of size 3
-- report:
-- 
--   Stack Trace:
-- 
--   /tmp/eqgen-10630837815091410861/libduckdb_java5592787424598625191.so(+0x1424922) [0x7fe799a24922]
--   /tmp/eqgen-10630837815091410861/libduckdb_java5592787424598625191.so(+0x14a06d8) [0x7fe799aa06d8]
--   /tmp/eqgen-10630837815091410861/libduckdb_java5592787424598625191.so(+0x2d9e04) [0x7fe7988d9e04]
--   /tmp/eqgen-10630837815091410861/libduckdb_java5592787424598625191.so(+0x174cc88) [0x7fe799d4cc88]
--   /tmp/eqgen-10630837815091410861/libduckdb_java5592787424598625191.so(+0x1b190e6) [0x7fe79a1190e6]
--   /tmp/eqgen-10630837815091410861/libduckdb_java5592787424598625191.so(+0x1b198bc) [0x7fe79a1198bc]
--   /tmp/eqgen-10630837815091410861/libduckdb_java5592787424598625191.so(+0x18626ed) [0x7fe799e626ed]
--   /tmp/eqgen-10630837815091410861/libduckdb_java5592787424598625191.so(+0x26967d9) [0x7fe79ac967d9]
--   /tmp/eqgen-10630837815091410861/libduckdb_java5592787424598625191.so(+0x2696a59) [0x7fe79ac96a59]
--   /tmp/eqgen-10630837815091410861/libduckdb_java5592787424598625191.so(+0x2696df5) [0x7fe79ac96df5]
--   /tmp/eqgen-10630837815091410861/libduckdb_java5592787424598625191.so(+0x26a084b) [0x7fe79aca084b]
--   /tmp/eqgen-10630837815091410861/libduckdb_java5592787424598625191.so(+0x26a1168) [0x7fe79aca1168]
--   /tmp/eqgen-10630837815091410861/libduckdb_java5592787424598625191.so(+0x26a14d3) [0x7fe79aca14d3]
--   /tmp/eqgen-10630837815091410861/libduckdb_java5592787424598625191.so(+0x268e5de) [0x7fe79ac8e5de]
--   /tmp/eqgen-10630837815091410861/libduckdb_java5592787424598625191.so(+0x26a7c9a) [0x7fe79aca7c9a]
--   /tmp/eqgen-10630837815091410861/libduckdb_java5592787424598625191.so(+0x23d1e44) [0x7fe79a9d1e44]
--   /tmp/eqgen-10630837815091410861/libduckdb_java5592787424598625191.so(+0x23d34cb) [0x7fe79a9d34cb]
--   /tmp/eqgen-10630837815091410861/libduckdb_java5592787424598625191.so(+0x23d3615) [0x7fe79a9d3615]
--   /tmp/eqgen-10630837815091410861/libduckdb_java5592787424598625191.so(+0x5d4618) [0x7fe798bd4618]
--   /tmp/eqgen-10630837815091410861/libduckdb_java5592787424598625191.so(Java_org_duckdb_DuckDBNative_duckdb_1jdbc_1execute_1pending+0x11) [0x7fe798bdbe61]
--   [0x7fe81d77dc72]
-- 
--   This error signals an assertion failure within DuckDB. This usually occurs due to unexpected conditions or errors in the program's logic.
--   For more information, see https://duckdb.org/docs/current/dev/internal_errors
-- [base]
CREATE TABLE t1 (c_blob BLOB, c_blob2 BLOB, c_blob3 BLOB);
INSERT INTO t1 VALUES (NULL, NULL, NULL);
-- [query]
SELECT 1 FROM t1 AS a2 LEFT JOIN t1 AS a3 ON ((a2.c_blob IS NULL) AND (((SELECT a3.c_blob3), 1) = (NULL, (SELECT 1)))) LEFT JOIN t1 AS a5 ON (a3.c_blob2 < a5.c_blob);
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_blob BLOB, c_blob2 BLOB, c_blob3 BLOB);
INSERT INTO t1 VALUES (NULL, NULL, NULL);
-- [query]
SELECT 1 FROM t1 AS a2 LEFT JOIN t1 AS a3 ON ((a2.c_blob IS NULL) AND (((SELECT a3.c_blob3), 1) = (NULL, (SELECT 1)))) LEFT JOIN t1 AS a5 ON (a3.c_blob2 < a5.c_blob);
