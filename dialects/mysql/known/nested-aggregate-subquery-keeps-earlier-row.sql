-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: for the row with 1 the sum is 1; the plain table gives the NULL of the row before it
-- builders: index
-- blame: none
-- plan: the plans differ in the lines with a star
--   base:
--   * -> Table scan on a0  (cost=0.45 rows=2)
--     -> Select #2 (subquery in projection; dependent)
--         -> Aggregate: sum(a1.c_int2)  (cost=0.911 rows=1)
--             -> Filter: (1 = a0.c_int2)  (cost=0.45 rows=2)
--   *             -> Table scan on a1  (cost=0.45 rows=2)
--         -> Select #3 (subquery in projection; dependent)
--             -> Rows fetched before execution  (cost=0..0 rows=1)
--   equivalent:
--   * -> Covering index scan on a0 using t0__1  (cost=0.45 rows=2)
--     -> Select #2 (subquery in projection; dependent)
--         -> Aggregate: sum(a1.c_int2)  (cost=0.911 rows=1)
--             -> Filter: (1 = a0.c_int2)  (cost=0.45 rows=2)
--   *             -> Covering index scan on a1 using t0__1  (cost=0.45 rows=2)
--         -> Select #3 (subquery in projection; dependent)
--             -> Rows fetched before execution  (cost=0..0 rows=1)
-- suppresses: a wrong result that needs these parts and few others: DESC, aggregate, equality, index, several rows, subquery
-- wrong side: equivalent
--   the base side keeps its answer in 20 other ways
--   the equivalent side keeps its answer in 20 other ways
--   of 10 other objects, 10 give the base answer and 0 the equivalent one
-- test format: mysqltest
-- object:
--   index t0
--     base t0__base
-- base answer: 2 rows
--     | NULL |
--   * | NULL |
-- equivalent answer: 2 rows
--   * | 1    |
--     | NULL |
-- [base]
CREATE TABLE t0 (c_int2 INT);
INSERT INTO t0 VALUES (0), (1);
-- [query]
SELECT (SELECT (SELECT sum(a1.c_int2)) FROM t0 AS a1 WHERE (1 = a0.c_int2)) FROM t0 AS a0;
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0 (c_int2 INT);
INSERT INTO t0 VALUES (0), (1);
CREATE INDEX t0__1 ON t0 (c_int2 DESC);
-- [query]
SELECT (SELECT (SELECT sum(a1.c_int2)) FROM t0 AS a1 WHERE (1 = a0.c_int2)) FROM t0 AS a0;
-- [experiment] eJztV1uP4jYU/iuRnxiJGYVZylyklZoyGYrEgkSQ9qFCI0Oc4K6TgO0MoCj/fc9xyIXLbFu1fWjF09jOuXzn9h0mI5ouBFPk+beMxDRi5Jlom7TJMhFpFB+9L994rO/hm96v4V69wys8qo2A83A8g/M3HvvVZZUIH+2Y69xYFlQzEAioUKxNJFM6kWip73izVmbnluNZ3nAwdl9uwADzwwPAnwvPZGg8vlORwu2+033oPn7qdR/y9gcit5XMYw4I0ljxMG4giBM9ToWo7lvGw5Umz53unZ0j4lhpSSFOhDFHxEuOXmJQQoMy2eKXjxDaIPPRt04+n6MJQfdMFlEuUi58Jk1mfbYzspJT0Hom2TK3XlyvjwlnGEFWxdjrfbK7j72np6de7/7h6aFr3+fNOpb1A2eBpGHETDgZyqzAoWTxifcFVezI+blT+8jDDy1DlBinMQoGFNPputBRW66XK+ZPgqBIaZtEiW9KPgcbbJNycMcQwl/RU5qtj9tmyqhPagia7TAqzx25/ZnVOvmr0qhFO3dF0m5urNfp5IulbWxN2rG+/upOXavVsT5b1L4shFOkJTOuSgQeE2yJ1fe50jyGY9lySarXqS7wst1aHmmli03K5B70gkRGjdFTSyqovFW1gEyEURmOByP3bTr5Wo1mK9vkOE5UhlUb61Ri5YjnfHHRuqDlt2oEbDMCtVLh6G/H1Kcwb2fx8Pg22ca3qjRZRtN3Rs60juRQImCKRkBFED8Ki7w6w5EHD2PXm3mkGeXdT3WQNUgnDCULgawuZD6NanzOYDB1B87MrSBi95zAO9Bfja6gxws57zVT3mzfAF0yYE+ewEgR2qmIuqZnHLKAC40jXPAT2DqAfseehDOPQ7iZHn4bu+6L+1KoySRq1mgMWj5pH+0FKjhVpW9BF0wcknLB5gk3qDQI+A55JAdI2xWT7I87YplEayrZx72A6+KzlXXOW6F9oSN+mUxGzY4YueOhWxSm7oWL2R9xSCkVp9utQNEhzd1zXij7YqHATSiTdG1Sl5FvbF9mSu9NrBk+5WCbrOi7kSpobpNCGYJ9eU0kEPaZEcEjfmBtTbkweQc23cEmQ3ZGruQBN0uHNKZ3Eh+aEaI0aw15HDvjlUtVz7bSVErcBcC1+b/TYfY/02FFjv4fiUYIPOTYRQN37E6BcjAJBlf1e+ZsZ14X3XXRXRfdddFdF9110f1HEv1nFx10b1r9v4mJV5DgyeJ3YFVVSn0HkdhPwg==
