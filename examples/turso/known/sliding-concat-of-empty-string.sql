-- eqgen finding, format 2
-- engine: turso
-- version: 0.8.4
-- kind: crash
-- oracle: object
-- what: the engine crashes on both sides
-- why: a valid query panics
-- error: the process died: panic; top frames: core/vdbe/execute.rs:8838
-- builders: none
-- blame: none
-- plan: none
-- object:
--   base t1
-- base answer: crash: the process died: panic; top frames: core/vdbe/execute.rs:8838
-- equivalent answer: crash: the process died: panic; top frames: core/vdbe/execute.rs:8838
-- report:
--   thread '<unnamed>' panicked at core/vdbe/execute.rs:8838:17:
--   internal error: entered unreachable code: GroupConcat accumulator is Text after a non-NULL xStep
--   stack backtrace:
--   note: Some details are omitted, run with `RUST_BACKTRACE=full` for a verbose backtrace.
--   Aborted
-- [base]
CREATE TABLE t1 (c_int INTEGER, c_txt5 TEXT);
INSERT INTO t1 VALUES (0, ''), (1, 'a');
-- [query]
SELECT group_concat(t1.c_txt5) OVER (ORDER BY t1.c_int DESC, t1.c_txt5 ROWS BETWEEN 1 FOLLOWING AND 2 FOLLOWING) FROM t1;
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_int INTEGER, c_txt5 TEXT);
INSERT INTO t1 VALUES (0, ''), (1, 'a');
-- [query]
SELECT group_concat(t1.c_txt5) OVER (ORDER BY t1.c_int DESC, t1.c_txt5 ROWS BETWEEN 1 FOLLOWING AND 2 FOLLOWING) FROM t1;
