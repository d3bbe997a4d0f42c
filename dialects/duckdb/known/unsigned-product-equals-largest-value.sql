-- eqgen finding, format 1
-- engine: duckdb
-- version: v2.0.0
-- kind: error
-- what: the engine raises an error on both sides
-- why: a valid query on an empty table raises an internal error, when the constant is moved across the product
-- error: INTERNAL Error: Information loss on integer cast: value 18446744073709551615 outside of target range [-9223372036854775808, 9223372036854775807]
-- builders: none
-- blame: expression_rewriter (changes the base and the equivalent answer)
-- object:
--   base t0
-- base answer: internal: INTERNAL Error: Information loss on integer cast: value 18446744073709551615 outside of target range [-9223372036854775808, 9223372036854775807]
-- equivalent answer: internal: INTERNAL Error: Information loss on integer cast: value 18446744073709551615 outside of target range [-9223372036854775808, 9223372036854775807]
-- [base]
CREATE TABLE t0 (c_ubig2 UBIGINT);
-- [query]
SELECT 1 FROM t0 WHERE ((t0.c_ubig2 * 2) = 18446744073709551615);
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0 (c_ubig2 UBIGINT);
-- [query]
SELECT 1 FROM t0 WHERE ((t0.c_ubig2 * 2) = 18446744073709551615);
