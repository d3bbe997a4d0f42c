-- eqgen finding, format 2
-- engine: duckdb
-- version: v2.0.0
-- kind: error
-- oracle: object
-- what: a statement fails on both sides: Invalid Error: unordered_map::at
-- why: a valid query with a common table inside a correlated subquery fails on a missing key of an internal map
-- error: Invalid Error: unordered_map::at
-- builders: none
-- blame: none
-- plan: the engine shows no plan for one side or both
--   base: none
--   equivalent: none
-- suppresses: the same error that needs these parts and few others: IN, derived table, equality, subquery
-- wrong side: both
--   both sides fail
-- test format: sqllogictest
-- object:
--   base t
-- base answer: internal: Invalid Error: unordered_map::at
-- equivalent answer: internal: Invalid Error: unordered_map::at
-- [base]
CREATE TABLE t (c_int INTEGER);
-- [query]
SELECT (1 NOT IN (WITH w0 AS (SELECT 1 AS c_uuid FROM t AS a1 WHERE (1 IN (SELECT 1 FROM t AS a2 WHERE (a1.c_int = a2.c_int)))) SELECT a0.c_int FROM w0)) FROM t AS a0;
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t (c_int INTEGER);
-- [query]
SELECT (1 NOT IN (WITH w0 AS (SELECT 1 AS c_uuid FROM t AS a1 WHERE (1 IN (SELECT 1 FROM t AS a2 WHERE (a1.c_int = a2.c_int)))) SELECT a0.c_int FROM w0)) FROM t AS a0;
-- [experiment] eJztWG2L2zgQ/itGn3YhLXFuactC4dKt2y6kCU1SllLKosTjRK1iJ3rZbDD+7zcj2Y7T5OiV5qAU7ydLmhk9M/OMZrI5M3wmQbPrzzlL+QrYNTOsw+aZtKv0YHt+L1I6Mrs1Luttv6k3Er9vh9PobTTG9TeRxn4DF8tMxmTKLb8445IbQIGESw0dpkCbTJG1m/5kepF3i6A/CUprl2gB4kWJ8W9/Pbt11z5waXHVC6+eX73469nV86LzLyJPapkXBUKwqRaLtAEhzczQSlmvtyAWS8Ouw6un3YIgp9oojs4SjC8EeS7olhSVyKDKtu6EviXfgfJwZ1bIGBSimXENDo4SHIFdM4oaEIK8wugvqgKPhhLFFytwd+Z0tkRjCtLqHmcS1TUYu/YaeivMfAnxKEk8tg5bZTF4aBjHjRV4GRCAn9HTBtaH8R8Dj9kegoFH8mkSDaKbaXARBsPRFBMYXNzdTt8F2y7l86I8DWkxv7dWxMGb8eh9YGiDh8Hdu2gckTIp1sINkV4lwsOnjo7BS9z0n5f4F5RKvFseO91tF08aVrpEYgUOd+XOBCTMiS6x0Eak+FkRIbNmbY13Hh7X6kDLzjYW1A71kkytDqriid4fqkw68Y+vPnyMxp/qenFMryKVb4pL4jpXC1csk/77iDmmGauIEezVaDSgqyRflASpWdpzLC1V9wAHwoDi8vuC9LeHjEjkMTacuhNmiTKlI1uK1lJUjI0hEakwIkt/PXo/AtfZvzzEFY9JpAvCSDS4H0bR6+i18yJR2appe4ia8d4Lwsal4BRFHjIq0RnIMl8nTH5Xh9omiXikCBSIarsEBWenwe9Egf85nw/ds+Wyd+5c3nApj/M4z1ZrrqCRw5v+oD8+zODLIA+Lo/R1fpxFNoiGt5HvjXU6T2dzDAmBAOyfrgY9m72DdY9uNsFjhd4JBXrjFyqzaxe/nH2DXRUus3MO57RVUBKX/MFJ+S6xsZiLZFctM4Xd7siIFCtRPiCGC+mCj83oETsqtTZqNSIRrmeyButGaUlxpJNrr9QEiR1vhNJ7TmrDlaJGiq2q+GMcwd6axWeoymMCdE8x5jy16bpFVZxucYbi9An5U7J64C9OkVZp8QCldNFIRHi2R7LNw4k8ZEosBFXA22gYjftTFwSHq/5VcDQwt1NuO+W2U2475bZTbjvltlNuO+W2U2475f7eefhvUy4+wLb+PzPFXWN8R7OvWIi6kvoHiLylNA==
