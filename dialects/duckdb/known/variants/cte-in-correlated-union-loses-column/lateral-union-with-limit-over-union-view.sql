-- eqgen finding, format 2
-- engine: duckdb
-- version: v2.0.0
-- kind: error
-- oracle: execution
-- what: a statement fails on the equivalent side: INTERNAL Error: Failed to bind column reference "c_txt" [15.1]: inequal num bindings/types (2 != 3)
-- why: a valid query raises an internal error
-- error: INTERNAL Error: Failed to bind column reference "c_txt" [15.1]: inequal num bindings/types (2 != 3)
-- builders: union-empty
-- blame: projection_pullup (changes the base answer)
-- wrong side: equivalent
--   A crash or an internal error is always a bug.
-- test format: sqllogictest
-- object:
--   union-empty t1
--     base t1__base
-- base answer: 0 rows
-- equivalent answer: internal: INTERNAL Error: Failed to bind column reference "c_txt" [15.1]: inequal num bindings/types (2 != 3)
-- report:
-- 
--   Stack Trace:
-- 
--   /tmp/eqgen-14896461879705356048/libduckdb_java561528104732152113.so(+0x1424922) [0x7f2799a24922]
--   /tmp/eqgen-14896461879705356048/libduckdb_java561528104732152113.so(+0x14344f1) [0x7f2799a344f1]
--   /tmp/eqgen-14896461879705356048/libduckdb_java561528104732152113.so(+0x18774d9) [0x7f2799e774d9]
--   /tmp/eqgen-14896461879705356048/libduckdb_java561528104732152113.so(+0x34199f) [0x7f279894199f]
--   /tmp/eqgen-14896461879705356048/libduckdb_java561528104732152113.so(+0x289ac4e) [0x7f279ae9ac4e]
--   /tmp/eqgen-14896461879705356048/libduckdb_java561528104732152113.so(+0x184aacc) [0x7f2799e4aacc]
--   /tmp/eqgen-14896461879705356048/libduckdb_java561528104732152113.so(+0x28b788d) [0x7f279aeb788d]
--   /tmp/eqgen-14896461879705356048/libduckdb_java561528104732152113.so(+0x184a85b) [0x7f2799e4a85b]
--   /tmp/eqgen-14896461879705356048/libduckdb_java561528104732152113.so(+0x28b788d) [0x7f279aeb788d]
--   /tmp/eqgen-14896461879705356048/libduckdb_java561528104732152113.so(+0x184a85b) [0x7f2799e4a85b]
--   /tmp/eqgen-14896461879705356048/libduckdb_java561528104732152113.so(+0x28b788d) [0x7f279aeb788d]
--   /tmp/eqgen-14896461879705356048/libduckdb_java561528104732152113.so(+0x184a85b) [0x7f2799e4a85b]
--   /tmp/eqgen-14896461879705356048/libduckdb_java561528104732152113.so(+0x28b788d) [0x7f279aeb788d]
--   /tmp/eqgen-14896461879705356048/libduckdb_java561528104732152113.so(+0x184a85b) [0x7f2799e4a85b]
--   /tmp/eqgen-14896461879705356048/libduckdb_java561528104732152113.so(+0x28b788d) [0x7f279aeb788d]
--   /tmp/eqgen-14896461879705356048/libduckdb_java561528104732152113.so(+0x184a85b) [0x7f2799e4a85b]
--   /tmp/eqgen-14896461879705356048/libduckdb_java561528104732152113.so(+0x28b788d) [0x7f279aeb788d]
--   /tmp/eqgen-14896461879705356048/libduckdb_java561528104732152113.so(+0x184a85b) [0x7f2799e4a85b]
--   /tmp/eqgen-14896461879705356048/libduckdb_java561528104732152113.so(+0x186a065) [0x7f2799e6a065]
--   /tmp/eqgen-14896461879705356048/libduckdb_java561528104732152113.so(+0x186a56c) [0x7f2799e6a56c]
--   /tmp/eqgen-14896461879705356048/libduckdb_java561528104732152113.so(+0x23b79fa) [0x7f279a9b79fa]
--   /tmp/eqgen-14896461879705356048/libduckdb_java561528104732152113.so(+0x23b7f93) [0x7f279a9b7f93]
--   /tmp/eqgen-14896461879705356048/libduckdb_java561528104732152113.so(+0x23d183b) [0x7f279a9d183b]
--   /tmp/eqgen-14896461879705356048/libduckdb_java561528104732152113.so(+0x23d756f) [0x7f279a9d756f]
--   /tmp/eqgen-14896461879705356048/libduckdb_java561528104732152113.so(+0x23d7ffb) [0x7f279a9d7ffb]
--   /tmp/eqgen-14896461879705356048/libduckdb_java561528104732152113.so(+0x23dfbb3) [0x7f279a9dfbb3]
--   /tmp/eqgen-14896461879705356048/libduckdb_java561528104732152113.so(+0x23dfce9) [0x7f279a9dfce9]
--   /tmp/eqgen-14896461879705356048/libduckdb_java561528104732152113.so(+0x5d3942) [0x7f2798bd3942]
--   /tmp/eqgen-14896461879705356048/libduckdb_java561528104732152113.so(Java_org_duckdb_DuckDBNative_duckdb_1jdbc_1pending_1query+0x11) [0x7f2798bdbd11]
--   [0x7f282176ec08]
-- 
--   This error signals an assertion failure within DuckDB. This usually occurs due to unexpected conditions or errors in the program's logic.
--   For more information, see https://duckdb.org/docs/current/dev/internal_errors
-- [base]
CREATE TABLE t1 (c_txt VARCHAR);
-- [query]
SELECT 1 FROM t1 AS a0 JOIN ((SELECT 1 AS v0 FROM t1 AS a2 WHERE ('a' = a0.c_txt) LIMIT 5) UNION ALL SELECT 1 FROM t1 AS a3) AS a1 ON TRUE;
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1__base (c_txt VARCHAR);
CREATE TABLE t1__1 (c_txt VARCHAR);
CREATE VIEW t1 AS SELECT c_txt FROM t1__base UNION ALL SELECT c_txt FROM t1__1;
SET disabled_optimizers = 'projection_pullup';
-- [query]
SELECT 1 FROM t1 AS a0 JOIN ((SELECT 1 AS v0 FROM t1 AS a2 WHERE ('a' = a0.c_txt) LIMIT 5) UNION ALL SELECT 1 FROM t1 AS a3) AS a1 ON TRUE;
