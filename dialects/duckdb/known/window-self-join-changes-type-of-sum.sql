-- eqgen finding, format 2
-- engine: duckdb
-- version: v2.0.0
-- kind: error
-- oracle: object
-- what: a statement fails on both sides: INTERNAL Error: Failed to bind column reference "" [8.0]: inequal types (DECIMAL(38,2) != HUGEINT)
-- why: a valid query raises an internal error when a window sum of decimals is turned into a join
-- error: INTERNAL Error: Failed to bind column reference "" [8.0]: inequal types (DECIMAL(38,2) != HUGEINT)
-- builders: none
-- blame: window_self_join (changes the base and the equivalent answer), statistics_propagation (changes the base and the equivalent answer)
-- wrong side: both
--   Both sides crash or have an internal error, which is always a bug.
-- test format: sqllogictest
-- base answer: internal: INTERNAL Error: Failed to bind column reference "" [8.0]: inequal types (DECIMAL(38,2) != HUGEINT)
-- equivalent answer: internal: INTERNAL Error: Failed to bind column reference "" [8.0]: inequal types (DECIMAL(38,2) != HUGEINT)
-- report:
-- 
--   Stack Trace:
-- 
--   /tmp/eqgen-11148789777397332449/libduckdb_java12909819789437998972.so(+0x1424922) [0x7fb321a24922]
--   /tmp/eqgen-11148789777397332449/libduckdb_java12909819789437998972.so(+0x14344f1) [0x7fb321a344f1]
--   /tmp/eqgen-11148789777397332449/libduckdb_java12909819789437998972.so(+0x1873099) [0x7fb321e73099]
--   /tmp/eqgen-11148789777397332449/libduckdb_java12909819789437998972.so(+0x3418e5) [0x7fb3209418e5]
--   /tmp/eqgen-11148789777397332449/libduckdb_java12909819789437998972.so(+0x289ac4e) [0x7fb322e9ac4e]
--   /tmp/eqgen-11148789777397332449/libduckdb_java12909819789437998972.so(+0x2892018) [0x7fb322e92018]
--   /tmp/eqgen-11148789777397332449/libduckdb_java12909819789437998972.so(+0x2892bc2) [0x7fb322e92bc2]
--   /tmp/eqgen-11148789777397332449/libduckdb_java12909819789437998972.so(+0x288d6e1) [0x7fb322e8d6e1]
--   /tmp/eqgen-11148789777397332449/libduckdb_java12909819789437998972.so(+0x2894a12) [0x7fb322e94a12]
--   /tmp/eqgen-11148789777397332449/libduckdb_java12909819789437998972.so(+0x184a866) [0x7fb321e4a866]
--   /tmp/eqgen-11148789777397332449/libduckdb_java12909819789437998972.so(+0x28b788d) [0x7fb322eb788d]
--   /tmp/eqgen-11148789777397332449/libduckdb_java12909819789437998972.so(+0x184a85b) [0x7fb321e4a85b]
--   /tmp/eqgen-11148789777397332449/libduckdb_java12909819789437998972.so(+0x186a065) [0x7fb321e6a065]
--   /tmp/eqgen-11148789777397332449/libduckdb_java12909819789437998972.so(+0x186a56c) [0x7fb321e6a56c]
--   /tmp/eqgen-11148789777397332449/libduckdb_java12909819789437998972.so(+0x23b79fa) [0x7fb3229b79fa]
--   /tmp/eqgen-11148789777397332449/libduckdb_java12909819789437998972.so(+0x23b7f93) [0x7fb3229b7f93]
--   /tmp/eqgen-11148789777397332449/libduckdb_java12909819789437998972.so(+0x23d183b) [0x7fb3229d183b]
--   /tmp/eqgen-11148789777397332449/libduckdb_java12909819789437998972.so(+0x23d756f) [0x7fb3229d756f]
--   /tmp/eqgen-11148789777397332449/libduckdb_java12909819789437998972.so(+0x23d7ffb) [0x7fb3229d7ffb]
--   /tmp/eqgen-11148789777397332449/libduckdb_java12909819789437998972.so(+0x23dfbb3) [0x7fb3229dfbb3]
--   /tmp/eqgen-11148789777397332449/libduckdb_java12909819789437998972.so(+0x23dfce9) [0x7fb3229dfce9]
--   /tmp/eqgen-11148789777397332449/libduckdb_java12909819789437998972.so(+0x5d3942) [0x7fb320bd3942]
--   /tmp/eqgen-11148789777397332449/libduckdb_java12909819789437998972.so(Java_org_duckdb_DuckDBNative_duckdb_1jdbc_1pending_1query+0x11) [0x7fb320bdbd11]
--   [0x7fb3b4587308]
-- 
--   This error signals an assertion failure within DuckDB. This usually occurs due to unexpected conditions or errors in the program's logic.
--   For more information, see https://duckdb.org/docs/current/dev/internal_errors
-- [base]
CREATE TABLE t1 (c_dec DECIMAL(9,2), c_int INTEGER);
INSERT INTO t1 VALUES (-1.75, 1);
-- [query]
SELECT 1 FROM t1 QUALIFY (sum(t1.c_dec) OVER (PARTITION BY NULL) = t1.c_int);
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_dec DECIMAL(9,2), c_int INTEGER);
INSERT INTO t1 VALUES (-1.75, 1);
-- [query]
SELECT 1 FROM t1 QUALIFY (sum(t1.c_dec) OVER (PARTITION BY NULL) = t1.c_int);
