-- eqgen finding, format 2
-- engine: duckdb
-- version: v2.0.0
-- kind: wrong-rows
-- oracle: execution
-- what: the query gives 0 rows on the base side and 1 on the equivalent side
-- why: 0 IN (1, 1, NULL) is NULL, so no row passes; with the join's filter on the key's index, the list is not tested
-- builders: none
-- blame: join_filter_pushdown (changes the equivalent answer)
-- wrong side: equivalent
-- test format: sqllogictest
-- base answer: 0 rows
-- equivalent answer: 1 row
--   * | 0 |
-- [base]
CREATE TABLE t (id BIGINT PRIMARY KEY);
INSERT INTO t VALUES (1), (0);
CREATE TABLE u (id BIGINT);
INSERT INTO u VALUES (0);
SET disabled_optimizers = 'join_filter_pushdown';
-- [query]
SELECT t.id FROM t JOIN u ON t.id = u.id WHERE t.id IN (1, 1, NULL);
-- [reset]
DROP TABLE u;
DROP TABLE t;
SET disabled_optimizers = '';
-- [equivalent]
CREATE TABLE t (id BIGINT PRIMARY KEY);
INSERT INTO t VALUES (1), (0);
CREATE TABLE u (id BIGINT);
INSERT INTO u VALUES (0);
-- [query]
SELECT t.id FROM t JOIN u ON t.id = u.id WHERE t.id IN (1, 1, NULL);
