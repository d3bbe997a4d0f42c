-- eqgen finding, format 2
-- engine: duckdb
-- version: v2.0.0
-- kind: error
-- oracle: object
-- what: a statement fails on both sides: INTERNAL Error: Attempted to access index 2 within vector of size 2
-- why: a valid query raises an internal error
-- error: INTERNAL Error: Attempted to access index 2 within vector of size 2
-- builders: none
-- blame: none
-- plan: both sides have the same plan, apart from names
--   base:
--     ╭─ Projection ─────────────────────────────────╮
--     │ Projections: 1                               │
--     │ ~1 row                                       │
--     ╭─ Blockwise Nl Join ───┴──────────────────────╮
--     │ Join Type: INNER                             │
--     │ Condition:                                   │
--     │ c_map2 < CAST(col2 AS MAP(INTEGER, VARCHAR)) │
--     │ ~1 row                                       │
--     ╭─ Seq Scan ────────────┴──────────────────────╮  ╭─ Blockwise Nl Join ─╮
--     │ Table: memory.main.t1                        │  │ Join Type: RIGHT    │
--     │ Type: Sequential Scan                        │  │ Condition: false    │
--     │ Projections: c_map2                          │  │ ~1 row              │
--     │ ~1 row                                       │  ╰──────────┬──────────╯
--                                                       ╭─ Empty Result ──────╮  ╭─ Cross Product ───╮
--                                                                                ╭─ Projection ──────╮  ╭─ Projection ───╮
--                                                                                │ Projections: col2 │  │ Projections: 1 │
--                                                                                │ ~1 row            │  │ ~1 row         │
--                                                                                ╭─ Dummy Scan ──────╮  ╭─ Dummy Scan ───╮
--   equivalent:
--     ╭─ Projection ─────────────────────────────────╮
--     │ Projections: 1                               │
--     │ ~1 row                                       │
--     ╭─ Blockwise Nl Join ───┴──────────────────────╮
--     │ Join Type: INNER                             │
--     │ Condition:                                   │
--     │ c_map2 < CAST(col2 AS MAP(INTEGER, VARCHAR)) │
--     │ ~1 row                                       │
--     ╭─ Seq Scan ────────────┴──────────────────────╮  ╭─ Blockwise Nl Join ─╮
--     │ Table: memory.main.t1                        │  │ Join Type: RIGHT    │
--     │ Type: Sequential Scan                        │  │ Condition: false    │
--     │ Projections: c_map2                          │  │ ~1 row              │
--     │ ~1 row                                       │  ╰──────────┬──────────╯
--                                                       ╭─ Empty Result ──────╮  ╭─ Cross Product ───╮
--                                                                                ╭─ Projection ──────╮  ╭─ Projection ───╮
--                                                                                │ Projections: col2 │  │ Projections: 1 │
--                                                                                │ ~1 row            │  │ ~1 row         │
--                                                                                ╭─ Dummy Scan ──────╮  ╭─ Dummy Scan ───╮
-- suppresses: the same error that needs these parts and few others: IS NULL, MAP, NULL, derived table, inequality, join, outer join, subquery, text, three tables
-- wrong side: both
--   both sides fail
-- test format: sqllogictest
-- object:
--   base t1
-- base answer: internal: INTERNAL Error: Attempted to access index 2 within vector of size 2
-- equivalent answer: internal: INTERNAL Error: Attempted to access index 2 within vector of size 2
-- [base]
CREATE TABLE t1 (c_map2 MAP(INTEGER, VARCHAR));
INSERT INTO t1 VALUES (NULL);
-- [query]
SELECT 1 FROM (SELECT NULL AS col2) AS a0 LEFT JOIN (SELECT 1 AS v0) AS a1 ON ((SELECT 1) IS NULL) JOIN t1 ON (t1.c_map2 < a0.col2);
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_map2 MAP(INTEGER, VARCHAR));
INSERT INTO t1 VALUES (NULL);
-- [query]
SELECT 1 FROM (SELECT NULL AS col2) AS a0 LEFT JOIN (SELECT 1 AS v0) AS a1 ON ((SELECT 1) IS NULL) JOIN t1 ON (t1.c_map2 < a0.col2);
-- [experiment] eJztWFFv2zYQ/isCnxLACawAewn6MM1RWheKXEjehmEICto62VwpSiEpO4bh/947ypKVOU1boNnD6jeRd/fx7vgd76Ats3wmwbDrv7dM8QLYNbM+G7B5KetCPdmffyx4dYUyu6lw3e3jLm6aB4nfd8GHs3E8Dd+GycD7I0hG74LkHKWfhMoaMS6WpcwI2S3v3VmSW0CFnEsDA6bB2FIT9ihIp2fb4c4LUu9ZbAKHbOEiQKhaGbFQPShV2riWsluvQSyWll0PL3/Z0cnKWM2Fsnt7DXNBwSm02dG6XJMEk/BrEzVzaLv7e5JKvgHd5GhWC5mBRoUZN4BOrbgWXOFJjJID5NIWN2WNIMNdP8EIlGu+KMB5sSXZEsE0KBLSOQ4SzQ3YumoszFrY+RKySZ433g5YUWZNGhABHmqBhwE58D12xkLVBNTGmwDP2MEFC48UUxpG4Wjq+d5tMrnzzvbL+PcoopvC2K7O6YMPvSi8nXrvJ+O40/JJsho2Cr43QUknOvfGqYM5b2xsI7f+ZcM+7w1iXjp8IqIG51TrawoS5hYFmTBWKPxsr72sbVXbJjJ4rHTfKhIWNJcHliLJOkL7DLOyJ/pqyNy3UAtc/fkuTMKPcRjehDds5y6xLPq470uh0EBCbr9h+wa0WAGl+qEGvXmFsIL4ry4sSnEvMkrod8UWlwrIfr0EDS2RFrqsKwewZZ9gs+e2sRtJJlva2pHRkq+cVmP1UHMp8k27LDWW0RGIFIXY15LlgiIgIOSi5lQzxGGRC1eMrJeoiWrM15gBV8lUXRTLrdDmkEZjudZUoVgDqID+ECrjdN/0MlEaW13JZyD3r98zyfpXYZs6z8WjcxeBywqh8GWj22nLAi108yT9l1z4QRT/OWjg/2gaqH4OR1zSxeSlLnpNVZgLSgSxo3R5S0dBFCTdpbmm2L6VuMv1wrXUNLgLmWtkttZ0PPttMokIX/JGYzS5+xAkYUpabTf0ry6pJ+1BvuqbuijX6sK0VPyCh/s3HR192UG303PwNhhHKW7EYTp96qXr2UdOfo3c2ELRrDbumlyX69Xhl0owxlAzNngyE7WEsA0hXpcA87KouIaXCfDG2/rH2R18AwuiMB6HmKcn6X2WAwnk5ARgBQhyvD8fHqbC3eAFC/eQHiyo2Rzdyf/yCSmRV4JifhvGYRJMHTGcX92IejSsnSas04T107TW04R1osFpwjpNWKcJ6zRhveKEhSmvu/9r9MwapMBk9g9Wl2m1PgPESZ1t
