-- eqgen finding, format 2
-- engine: duckdb
-- version: v2.0.0
-- kind: wrong-rows
-- oracle: write
-- what: INSERT leaves other rows than a SELECT with the same condition and values predicts
-- why: 0 IN (1, 1, NULL) is NULL, so the join that predicts the upsert has no row
-- builders: none
-- blame: join_filter_pushdown (changes the base answer), expression_rewriter (changes the base answer), filter_pushdown (changes the base answer)
-- wrong side: base
--   The SELECT that computes what the statement must do gives the other side's answer with join_filter_pushdown off.
-- test format: sqllogictest
-- object:
--   base t2
-- base answer: 3 rows
--     | 1 | NULL |
--     | 0 | NULL |
--   * | 0 | NULL |
-- equivalent answer: 2 rows
--     | 1 | NULL |
--     | 0 | NULL |
-- [base]
CREATE TABLE t2 (id BIGINT PRIMARY KEY, c_bool BOOLEAN);
INSERT INTO t2 VALUES (1, NULL), (0, NULL);
-- [query]
CREATE TABLE incoming (id BIGINT, c_bool BOOLEAN);
INSERT INTO incoming (id) VALUES (0);
CREATE TABLE expected (id BIGINT, c_bool BOOLEAN);
INSERT INTO expected SELECT t2.id, t2.c_bool FROM t2 WHERE NOT EXISTS (SELECT 1 FROM incoming WHERE t2.id = incoming.id AND (t2.id IN (1, 1, NULL)));
INSERT INTO expected SELECT t2.id, NULL FROM t2 JOIN incoming ON t2.id = incoming.id WHERE (t2.id IN (1, 1, NULL));
INSERT INTO expected SELECT incoming.id, incoming.c_bool FROM incoming WHERE NOT EXISTS (SELECT 1 FROM t2 WHERE t2.id = incoming.id);
SELECT id, c_bool FROM expected AS t2;
-- [reset]
DROP TABLE t2;
-- [equivalent]
CREATE TABLE t2 (id BIGINT PRIMARY KEY, c_bool BOOLEAN);
INSERT INTO t2 VALUES (1, NULL), (0, NULL);
-- [query]
INSERT INTO t2 (id) VALUES (0) ON CONFLICT (id) DO UPDATE SET c_bool = NULL WHERE (t2.id IN (1, 1, NULL));
SELECT id, c_bool FROM t2;
