-- eqgen finding, format 2
-- engine: turso
-- version: 0.8.4
-- kind: crash
-- oracle: object
-- what: the engine crashes on the equivalent side
-- why: a valid query panics once its filter is indexed
-- error: the process died: panic; top frames: core/vdbe/builder.rs:2227
-- builders: expression-index
-- blame: none
-- plan: +no-plan
-- object:
--   expression-index t
--     base t__base
-- base answer: 0 rows
-- equivalent answer: crash: the process died: panic; top frames: core/vdbe/builder.rs:2227
-- report:
--   thread '<unnamed>' panicked at core/vdbe/builder.rs:2227:64:
--   index out of bounds: the len is 1 but the index is 1
--   stack backtrace:
--   note: Some details are omitted, run with `RUST_BACKTRACE=full` for a verbose backtrace.
--   Aborted
-- [base]
CREATE TABLE t (c_int INTEGER, c_int3 INTEGER);
-- [query]
SELECT 1 FROM t WHERE (t.c_int3 / 1);
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t (c_int INTEGER, c_int3 INTEGER);
CREATE INDEX t__1 ON t (((c_int3 / 1)));
-- [query]
SELECT 1 FROM t WHERE (t.c_int3 / 1);
