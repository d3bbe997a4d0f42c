-- eqgen finding, format 2
-- engine: duckdb
-- version: v2.0.0
-- kind: error
-- oracle: object
-- what: the engine raises an error on both sides
-- why: a valid query is an internal error
-- error: INTERNAL Error: Failed to bind column reference "c_int" [1.0] (bindings: {#[0.0], #[0.1], #[19.0], #[10.0]})
-- builders: none
-- blame: join_order (changes the base and the equivalent answer)
-- plan: -no-plan
--   base: none
--   equivalent: none
-- wrong side: both
--   both sides fail
-- test format: sqllogictest
-- object:
--   base t0
--   base t1
-- base answer: internal: INTERNAL Error: Failed to bind column reference "c_int" [1.0] (bindings: {#[0.0], #[0.1], #[19.0], #[10.0]})
-- equivalent answer: internal: INTERNAL Error: Failed to bind column reference "c_int" [1.0] (bindings: {#[0.0], #[0.1], #[19.0], #[10.0]})
-- report:
-- 
--   Stack Trace:
-- 
--   libduckdb_java14065732525718424404.so(+0x1424922) [0x7f7275a24922]
--   libduckdb_java14065732525718424404.so(+0x14344f1) [0x7f7275a344f1]
--   libduckdb_java14065732525718424404.so(+0x1877729) [0x7f7275e77729]
--   libduckdb_java14065732525718424404.so(+0x341a2b) [0x7f7274941a2b]
--   libduckdb_java14065732525718424404.so(+0x289ac4e) [0x7f7276e9ac4e]
--   libduckdb_java14065732525718424404.so(+0x288d6e1) [0x7f7276e8d6e1]
--   libduckdb_java14065732525718424404.so(+0x2894a12) [0x7f7276e94a12]
--   libduckdb_java14065732525718424404.so(+0x184a866) [0x7f7275e4a866]
--   libduckdb_java14065732525718424404.so(+0x186a065) [0x7f7275e6a065]
--   libduckdb_java14065732525718424404.so(+0x186a56c) [0x7f7275e6a56c]
--   libduckdb_java14065732525718424404.so(+0x23b79fa) [0x7f72769b79fa]
--   libduckdb_java14065732525718424404.so(+0x23b7f93) [0x7f72769b7f93]
--   libduckdb_java14065732525718424404.so(+0x23d183b) [0x7f72769d183b]
--   libduckdb_java14065732525718424404.so(+0x23d756f) [0x7f72769d756f]
--   libduckdb_java14065732525718424404.so(+0x23d7ffb) [0x7f72769d7ffb]
--   libduckdb_java14065732525718424404.so(+0x23dfbb3) [0x7f72769dfbb3]
--   libduckdb_java14065732525718424404.so(+0x23dfce9) [0x7f72769dfce9]
--   libduckdb_java14065732525718424404.so(+0x5d3942) [0x7f7274bd3942]
--   libduckdb_java14065732525718424404.so(Java_org_duckdb_DuckDBNative_duckdb_1jdbc_1pending_1query+0x11) [0x7f7274bdbd11]
--   [0x7f72fd758508]
-- 
--   This error signals an assertion failure within DuckDB. This usually occurs due to unexpected conditions or errors in the program's logic.
--   For more information, see https://duckdb.org/docs/current/dev/internal_errors
-- [base]
CREATE TABLE t0 (c_int INTEGER, c_int2 INTEGER);
INSERT INTO t0 VALUES (1, 1), (1, 1);
CREATE TABLE t1 (c_int2 INTEGER);
-- [query]
SELECT a1.c_int FROM t0 AS a0 LEFT JOIN t0 AS a1 ON (a0.c_int = a1.c_int) LEFT JOIN t1 AS a2 ON (SELECT NULL FROM t1 AS a3 LIMIT 1) JOIN t1 AS a4 ON (a0.c_int2 < a4.c_int2);
-- [reset]
DROP TABLE t1;
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0 (c_int INTEGER, c_int2 INTEGER);
INSERT INTO t0 VALUES (1, 1), (1, 1);
CREATE TABLE t1 (c_int2 INTEGER);
-- [query]
SELECT a1.c_int FROM t0 AS a0 LEFT JOIN t0 AS a1 ON (a0.c_int = a1.c_int) LEFT JOIN t1 AS a2 ON (SELECT NULL FROM t1 AS a3 LIMIT 1) JOIN t1 AS a4 ON (a0.c_int2 < a4.c_int2);
