-- eqgen finding, format 2
-- engine: duckdb
-- version: v2.0.0
-- kind: error
-- oracle: object
-- what: a statement fails on both sides: INTERNAL Error: Vector::Reference used on vector of different type (source STRUCT(a INTEGER, l INTEGER[])[] referenced BIGINT)
-- why: a valid query raises an internal error
-- error: INTERNAL Error: Vector::Reference used on vector of different type (source STRUCT(a INTEGER, l INTEGER[])[] referenced BIGINT)
-- builders: none
-- blame: none
-- plan: both sides have the same plan, apart from names
--   base:
--     ╭─ Projection ─────────────────────╮
--     │ Projections: 1                   │
--     │ ~1 row                           │
--     ╭─ Blockwise Nl Join ──────────────╮
--     │ Join Type: INNER                 │
--     │ Condition: c_nested2 > c_nested2 │
--     │ ~1 row                           │
--     ╭─ Blockwise Nl Join ──────────────╮              ╭─ Seq Scan ─┴───────────╮
--     │ Join Type: LEFT                  │              │ Table: memory.main.t1  │
--     │ Condition: false                 │              │ Type: Sequential Scan  │
--     │ ~1 row                           │              │ Projections: c_nested2 │
--     ╰─────────────────┬────────────────╯              │ ~1 row                 │
--     ╭─ Cross Product ─┴────────────────╮  ╭─ Empty Result ─╮
--     ╭─ Seq Scan ──────┴────────────────╮  ╭─ Projection ───╮
--     │ Table: memory.main.t1            │  │ Projections: 1 │
--     │ Type: Sequential Scan            │  │ ~1 row         │
--     │ ~1 row                           │  ╰────────┬───────╯
--     ╰──────────────────────────────────╯  ╭─ Dummy Scan ───╮
--   equivalent:
--     ╭─ Projection ─────────────────────╮
--     │ Projections: 1                   │
--     │ ~1 row                           │
--     ╭─ Blockwise Nl Join ──────────────╮
--     │ Join Type: INNER                 │
--     │ Condition: c_nested2 > c_nested2 │
--     │ ~1 row                           │
--     ╭─ Blockwise Nl Join ──────────────╮              ╭─ Seq Scan ─┴───────────╮
--     │ Join Type: LEFT                  │              │ Table: memory.main.t1  │
--     │ Condition: false                 │              │ Type: Sequential Scan  │
--     │ ~1 row                           │              │ Projections: c_nested2 │
--     ╰─────────────────┬────────────────╯              │ ~1 row                 │
--     ╭─ Cross Product ─┴────────────────╮  ╭─ Empty Result ─╮
--     ╭─ Seq Scan ──────┴────────────────╮  ╭─ Projection ───╮
--     │ Table: memory.main.t1            │  │ Projections: 1 │
--     │ Type: Sequential Scan            │  │ ~1 row         │
--     │ ~1 row                           │  ╰────────┬───────╯
--     ╰──────────────────────────────────╯  ╭─ Dummy Scan ───╮
-- suppresses: the same error that needs these parts and few others: IS NULL, NULL, STRUCT, inequality, join, outer join, subquery, three tables
-- wrong side: both
--   both sides fail
-- test format: sqllogictest
-- object:
--   base t1
-- base answer: internal: INTERNAL Error: Vector::Reference used on vector of different type (source STRUCT(a INTEGER, l INTEGER[])[] referenced BIGINT)
-- equivalent answer: internal: INTERNAL Error: Vector::Reference used on vector of different type (source STRUCT(a INTEGER, l INTEGER[])[] referenced BIGINT)
-- [base]
CREATE TABLE t1 (c_nested2 STRUCT(a INTEGER, l INTEGER[])[]);
INSERT INTO t1 VALUES (NULL);
-- [query]
SELECT 1 FROM t1 AS a2 LEFT JOIN t1 AS a5 ON ((SELECT 1) IS NULL) JOIN t1 AS a6 ON (a6.c_nested2 < a5.c_nested2);
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_nested2 STRUCT(a INTEGER, l INTEGER[])[]);
INSERT INTO t1 VALUES (NULL);
-- [query]
SELECT 1 FROM t1 AS a2 LEFT JOIN t1 AS a5 ON ((SELECT 1) IS NULL) JOIN t1 AS a6 ON (a6.c_nested2 < a5.c_nested2);
-- [experiment] eJztV0tv2kAQ/ivWnohEohAVDlEPpcSkRI6RMFEPEYoWPIZtljXZXYcg5P/emTUmJu+0VU/cvDM7M988dj55zSwfSzDs9HrNFJ8DO2W2wepskspsrnbkkxsFxkJ8gmq7WqBoqyoUKDd3Eo/RcHDVGda41wuH/rk/qHuy/LweHVyP8OKtUDHeDP1o6J/heZbKmKKVkpGDIDm5PU24NFBnGqOkmuJ12tGwtj7OvXbkvRfsAL1DPHU5otdMGTFVFa8qtWEm5fa8BDGdWXZ6fNTKCYQyVnOh7MZew0RQ7gptcjqnS9Jgmb4VRWHOWz4akVbyFeiiiuNMyBg0XhhzAwjqnmvBFUZiVDggSGsUygydHOfVFqCjRPPpHByKNelm6EyDIiXFcS7R3IDNFoWFWQo7mUHcT5ICbZ3N07goA3qAu0xgMCAAn7HDRi+KhMp8B8Cp9SUECw+UU+QHfmfoNbzuoH/p2Qa1ip94gd8dehf9XliKml4/9Gq18vqB14u88CoIDnZutdwt3jraDqH3FW0fj9Rlq8EhKIFFIGFiURELY4XCz7LHaWYXmS3SgIeFrloFwoLm8nFGcZi2k91gWILN0N9/Ye5bqCmefv7wB/5N6PtnOL2561g6r/q9SIVCAwmJ/YA4xBgxq++8SS4FR8yM0wuUfAxy8wRfQPBkfEyWJOKBRi3HBNIFZohPibIt+4EWuhj8D4Jo/i0IVQ3V4ZJKnqR6XtkrwhzSBBK2VLqWdtpBe7Bth9sB5cAQOD11SyRqX/rMPVabaQrPvvf7AfmXvLgR+GHPx8aOHh9844he3cbFu8jUYbpUh6YcsVfwbcYaYb4Nz0kq8LrtXhChgLZhtAuy+RLI94YWlwSaZcY1yb3jygz8Uftb/6H9k3S+4Brebv9Xb914Xt36P52BASQEApCPBAEv0i+y22HGvP6WUfMVo6e9Wc5AQ7l8pzrNFk63ZrewKotpV64iaxLltJVm/N7dKqzuMuxUsiqPqUbqeeZEirnY8I/lQrrWIDM8IOERz9DeF4lwBMYqa7SvCvMljppjP2IkWnddoc3jkjWWa02shjlRw3G+BCV+7of+oF3QvsO1JeNntLTnkj2X7LlkzyV7Ltlzyee5BEufbf+ZaI0aHIX++Be+MlPe+g2unqLc
