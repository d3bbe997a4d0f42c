-- eqgen finding, format 2
-- engine: duckdb
-- version: v2.0.0
-- kind: error
-- oracle: rewrite
-- what: a statement fails on the rewritten base side: INTERNAL Error: SetMin or SetMax called with Value that does not match statistics' column value
-- why: a valid query raises an internal error
-- error: INTERNAL Error: SetMin or SetMax called with Value that does not match statistics' column value
-- builders: none
-- rewrite: DISTINCT computed by definition
-- blame: none
-- plan: the engine shows no plan for one side or both
--   base: none
--   equivalent:
--   * ╭─ Projection ────────────────────────╮
--   * │ Projections: 1                      │
--   * │ ~1 row                              │
--   * ╭─ Filter ─────────┴──────────────────╮
--   * │ Expression: NOT SUBQUERY            │
--   * │ ~1 row                              │
--   * ╭─ Hash Join ──────┴──────────────────╮
--   * │ Join Type: MARK                     │
--   * │ Conditions:                         │
--   * │ c_real IS NOT DISTINCT FROM c_real, │
--   * │ 1 = #0                              │
--   * │ ~2 rows                             │
--   * ╭─ Seq Scan ───────┴──────────────────╮  ╭─ Projection ────────┴────────────────────╮
--   * │ Table: memory.main.t0               │  │ Projections: 1, c_real                   │
--   * │ Type: Sequential Scan               │  │ ~1 row                                   │
--   * │ Projections: c_real                 │  ╰─────────────────────┬────────────────────╯
--   * │ ~2 rows                             │  ╭─ Projection ────────┴────────────────────╮
--   * ╰─────────────────────────────────────╯  │ Projections: #0                          │
--   *                                          │ ~1 row                                   │
--   *                                          ╭─ Projection ────────┴────────────────────╮
--   *                                          │ Projections:                             │
--   *                                          │ #0, __internal_decompress_string(#1)     │
--   *                                          │ ~1 row                                   │
--   *                                          ╭─ Hash Group By ─────┴────────────────────╮
--   *                                          │ Groups: #0, #1                           │
--   *                                          │ ~1 row                                   │
--   *                                          ╭─ Projection ────────┴────────────────────╮
--   *                                          │ Projections: v0, v1                      │
--   *                                          │ ~1 row                                   │
--   *                                          ╭─ Projection ────────┴────────────────────╮
--   *                                          │ Projections:                             │
--   *                                          │ #0,                                      │
--   *                                          │ __internal_compress_string_utinyint(#1)  │
--   *                                          │ ~1 row                                   │
--   *                                          ╭─ Seq Scan ──────────┴────────────────────╮
--   *                                          │ Table: memory.main.t0                    │
--   *                                          │ Type: Sequential Scan                    │
--   *                                          │ Projections: c_real, c_struct2.b         │
--   *                                          │ Filters: c_real IS NOT NULL              │
--   *                                          │ ~1 row                                   │
-- suppresses: the same error that needs these parts and few others: DOUBLE, IS NULL, NULL, OR, ROW_NUMBER, STRUCT, aggregate, derived table, equality, inequality, several rows, subquery, text, window
-- wrong side: base
--   a crash or an internal error is always a bug
-- test format: sqllogictest
-- object:
--   base t0
-- base answer: internal: INTERNAL Error: SetMin or SetMax called with Value that does not match statistics' column value
-- equivalent answer: 1 row
--     | 1 |
-- [base]
CREATE TABLE t0 (c_real DOUBLE, c_struct2 STRUCT(a INTEGER, b VARCHAR));
INSERT INTO t0 VALUES (CAST('1.5' AS DOUBLE), NULL), (NULL, NULL);
-- [query]
DROP TABLE IF EXISTS eqgen_part;
CREATE TABLE eqgen_part (a3_c_real DOUBLE, a3_c_struct2 STRUCT(a INTEGER, b VARCHAR), flag INTEGER);
INSERT INTO eqgen_part SELECT a3.c_real, a3.c_struct2, row_number() OVER () FROM t0 AS a3;
SELECT 1 FROM t0 AS a0 WHERE (1 <> ALL (WITH w0 AS (SELECT p.a3_c_real AS v0, (p.a3_c_struct2).b AS v1 FROM eqgen_part AS p WHERE (SELECT count(*) FROM eqgen_part AS q WHERE q.flag < p.flag AND (q.a3_c_real = p.a3_c_real OR (q.a3_c_real IS NULL AND p.a3_c_real IS NULL)) AND (((q.a3_c_struct2).b) = ((p.a3_c_struct2).b) OR (((q.a3_c_struct2).b) IS NULL AND ((p.a3_c_struct2).b) IS NULL))) = 0) SELECT 1 FROM w0 WHERE (w0.v0 = a0.c_real)));
-- [reset]
DROP TABLE eqgen_part;
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0 (c_real DOUBLE, c_struct2 STRUCT(a INTEGER, b VARCHAR));
INSERT INTO t0 VALUES (CAST('1.5' AS DOUBLE), NULL), (NULL, NULL);
-- [query]
SELECT 1 FROM t0 AS a0 WHERE (1 <> ALL (WITH w0 AS (SELECT DISTINCT a3.c_real AS v0, (a3.c_struct2).b AS v1 FROM t0 AS a3) SELECT 1 FROM w0 WHERE (w0.v0 = a0.c_real)));
-- [experiment] eJzdV1uP2kYU/isjvwQqB3m7bR5WSVUveBMkghvjzaaK0GqAMUwz2DAe40WI/95zxmNjB7rsVqtKzRPM5dy/78zxzlJ0IlhqXX3dWTFdMuvKUo5lW9NEZMu4sT+9l4wKOFPbFayrfbObrgUsev7t9cCD5Tcez2B9M/DdEJaLRMxQm9kYawuCKgaXIipSZoOeVCUSNXbdUdjaOXvijkihsA0q2GxuHP298MDy1YJJdIg9qFLsVUzjV3XBvX1GgMfR8wReH0lAOFmc8nlcCydO1DATolrnjM8XoOSXjrPH6ONUScpjhSGNMfopR5MxyKAHVdLhWjZVPx/nvTioMj8Kg9tu2KKkPwy9915gkwn57AbdD27QPtSjuFUviNl5ekUeM1Sv03OSctH59WxScJ3keFKDQFCAb0NFxoyaw6E2BXJfv986vjNG9YJumSwgNsm4mEHpr6wJTZm2IDmNEQSYcYYx7UqzRUFLwoCiSNL5kukwdni2AGWSxXiIdrRKEE+ZylaFRJpzNV2wmR9FRbi2tUxmRR5BA1tnHIwxdOA5cqliqyZnApZLrhSLP2VMbiGWtf4FrQbjI2/gdUNyQW4C/yNRDpacOuTugxd4pHVB3v5G3MGAtO764QeS6+OWken1R2F/CH/oZafoFni6cWzS0jsGyu3ORO83TVy2SdN0XhnNnc7GIe/ADaO2rYGmJNNpLEMbMcE0IWY8VTyGvyXMkkytMlUkgj2sZF1qwBWTGkSGIgDrilQXgJWSb5tLS//n8RxW2rX7oef1vJ5uAJFMlnW9Q5CaWXajq1LBKXhhUVwIOmHC8PmEzu8glWZRxB8QfntwKYe21Iw9m6xNQaNELmttYp0BbHnEtTMyEfr27fWnWy/4s4pTc7us7G691/mlcl50CPejZ2k2qkyiP9a17w/QkqBz415FZEe3NyP69CyPa0AsZe64WhwSmGPOFryk4IxFPOaKJ/EZCADmziAgYBGmhkHz0+oselll//Du1YDg/DMQ7GP1XSrEcVkKLrzWpDvUpesO3KBRFSBLvRRVsz4UI/S+hKeL8eZ0Lc7GWz45+3Et6IuXQ//ly6C/aHdzmWQrrWFnfWPbUkBtdUZ3uLXH4i3oRt8qpIAVgkfbcplIaPZHSgRfcgM3RbnQ5qEXP8AbhZ0dOy0SC58Mq4Y5PzZlAKTrBwvfAEzQDZfpoSmlikqJ7wh0argwSWbb/7KbPQLi8/XM6/XMX7ybnabMNFmuqGSP0gVeid3F/qh72eebmDXwhn1vqMl1GEueRqDcqRMIUlufMI7p5lgn2gty7UfBcqPWMMRlMuUbZm7vf6BAE8nnHKv43ht6gRtqpGu/qqF3jxnAmauB8N7h+YJ0CZqletcMUOgxgl87LMuJDUHaC/w/SOjCZwfp3xDvCwiMCFvPWXwP3MB20Q088MPcOZzgCHZvhrLiu8Umesc0+0fHepsgS8oTZFd/OPKCEHf8uhEzwVXzn03qg59NYIC/j7PlhMlWm/ifvYDAb2MKRKr++wl01TlEWY6eZu/08FnzHXZXpRGjbppksWr91D51d23urjs6N2/Btv7jDnukta758a7hlR80T/sjMryFaFBsdbzfbhcKW6XQIYw2aG4dR9fWJk7er9s6KVkZRd3OMwfyMX4mp/r78X/zEbHHty6F58Wf/AWvbVpy9m88Dkop
