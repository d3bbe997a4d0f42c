-- eqgen finding, format 1
-- engine: duckdb
-- version: v2.0.0
-- kind: crash
-- what: the engine crashes on the plain tables
-- why: a valid query ends the process with SIGSEGV
-- error: the process died: SIGSEGV in duckdb::WindowDenseRankExecutor::GetData(duckdb::ExecutionContext&, duckdb::DataChunk&, duckdb::DataChunk&, duckdb::Vector&, unsigned long, duckdb::OperatorSinkInput&)
-- builders: none
-- blame: none
-- intermittent: it does not show on every run
-- object:
--   base t1
--   base t2
-- base answer: crash: the process died: SIGSEGV in duckdb::WindowDenseRankExecutor::GetData(duckdb::ExecutionContext&, duckdb::DataChunk&, duckdb::DataChunk&, duckdb::Vector&, unsigned long, duckdb::OperatorSinkInput&)
-- equivalent answer: 1 row
--     | 1 |
-- [base]
CREATE TABLE t1 (c_real2 DOUBLE);
INSERT INTO t1 VALUES (NULL), (NULL);
CREATE TABLE t2 (c_real2 DOUBLE);
INSERT INTO t2 VALUES (NULL);
-- [query]
SELECT dense_rank() OVER () FROM t2 AS a4 LEFT JOIN (SELECT 1 AS v0 FROM t1 AS a0) AS a5 ON ((floor(a5.v0) + 0.0) = CAST('2.5' AS DOUBLE)) WHERE 1;
-- [reset]
DROP TABLE t1;
DROP TABLE t2;
-- [equivalent]
CREATE TABLE t1 (c_real2 DOUBLE);
INSERT INTO t1 VALUES (NULL), (NULL);
CREATE TABLE t2 (c_real2 DOUBLE);
INSERT INTO t2 VALUES (NULL);
-- [query]
SELECT dense_rank() OVER () FROM t2 AS a4 LEFT JOIN (SELECT 1 AS v0 FROM t1 AS a0) AS a5 ON ((floor(a5.v0) + 0.0) = CAST('2.5' AS DOUBLE)) WHERE 1;
