-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: rewrite
-- what: the query gives 0 rows on the rewritten base side and 1 on the equivalent side
-- why: 1 NOT IN (SELECT 1) is false; with subquery_to_derived it is true
-- builders: none
-- rewrite: IN as a comparison with each row
-- blame: subquery_to_derived (changes the equivalent answer)
-- plan: the plans differ in the lines with a star
--   base:
--   * -> Zero rows (Impossible WHERE)  (cost=0..0 rows=0)
--   equivalent:
--   * -> Table scan on t1  (cost=0.35 rows=1)
-- suppresses: a wrong result that needs these parts and few others: IN, rows added, subquery; one that is cured by a switch must be cured by subquery_to_derived
-- wrong side: equivalent
--   the base side keeps its answer in 17 other ways
--   the base side gives the equivalent answer in 5 other ways
--   the equivalent side gives the base answer with: IN as a comparison with each row; identity in-subquery; every switch off; subquery_to_derived off
--   the equivalent side keeps its answer in 18 other ways
-- test format: mysqltest
-- object:
--   base t1
-- base answer: 0 rows
-- equivalent answer: 1 row
--   * | 1 |
-- [base]
CREATE TABLE t1 (c_int2 INT);
INSERT INTO t1 VALUES (1);
-- [query]
SELECT 1 FROM t1 WHERE (NOT CASE WHEN (SELECT count(*) WHERE (TRUE AND (CASE WHEN (1 = 1) THEN 1 ELSE 0 END = 1))) > 0 THEN 1 = 1 WHEN NOT (SELECT count(*) WHERE (TRUE AND (CASE WHEN ((1 = 1) IS NULL) THEN 1 ELSE 0 END = 1))) > 0 THEN 1 = 0 END);
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_int2 INT);
INSERT INTO t1 VALUES (1);
-- [query]
SELECT 1 FROM t1 WHERE (1 NOT IN (SELECT 1 WHERE TRUE));
-- [experiment] eJzdVVtv2jAU/iuWn2CiE+nQViF1Gi1ph0SDykXTNKHKgBO8Og7YTgFF+e87x0ko9CK1e9jDnpJjn8t3Lt9xRi2bSW5o+1dGFYs5bVPr0QadJzKN1dH5/E4oewp3drcCeX8Op3Bo1hL+e8EY/u+FWuyFZSIX6MeJU+dZMstBIWTS8AbV3NhEo6fLzmhcy5o56YzIqHcd+N06OOCLqAT4rYhMey7iA5MpSKde60vr7NPn1pe88YrKyV7nLAcEqTIiUgcIVGKDVMq9vOEiWlra9lofmzkiVsZqBnkijCkinguMosAIHepkgzevIfTy6RTVJNtxXWQyS4VccA2aM2a4U9WCgVGbYi05gssq+wJD1Q9wFGoWxdzByfBuCc40V3iJcZxLMDfcpqvCwmyEnS/5YhCGBewGjZOFK+sUPPB1KiAYRwDvsTOWr45bM+QbLazl6jblege5rN0XvFq+xfRGft+/HBOPXA0HN8R65Md3f+iTmkeCwZj0AlLbaxQ34+HEr+McWM1dWlWoEZd8jmVeCGOFgt+qf0lqV6ktgPHtSh9a9YXlmsmnU1qMr0chqXKsH3DU4V+oCCSH5S7w/a7fpbnrQRIf+g3AakEbRyRiUjBTCZLNuCxp84LPJy02aRiKLY5DDpA2S66Pc09n67LAYaLjIzaemMdLnUinPrm4nfjDn/tEHcuqgmfr3BWY6cgRddS58akbc5tqBEQvBoM+hpIsKvHtKXLqKFKavr3M04PJ+FcNbb6voYni9KXaPwtYVqeIiOOKZpFO0pULldF7vqvaaneuIRke5ai3ZA9OqyDXOoWZCXeVmGhYEs+cSBGLclNYJqQbEuDwFnYUbgRkqAiFWzX0oJoDVbYOULuFhbsDs74S2jzW2limNe4fYHj+3ySCEEQkwJJe+4E/7Iwd5xyu/UuQ48zj/jrqd09d7C6TeAUb2sBLgBCRcw6hrtad480rqw15Bk+bj/LjfpsnqbK1D/VKCweHdIIuqR3oeuSceHUyRsEjfh8umsQHJTyu18lXEMvL82JjBo7W7wpSRemNSDDp998azt3UcVFYeMGxiH+93HMkoAGaDma/YQWYqh9/AIaeqg0=
