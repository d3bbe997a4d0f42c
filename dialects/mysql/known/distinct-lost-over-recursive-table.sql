-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: rewrite
-- what: the query gives 6 rows on the rewritten base side and 2 on the equivalent side
-- why: SELECT DISTINCT returns each of two values three times
-- builders: none
-- rewrite: identity mirrored-comparison
-- blame: block_nested_loop (changes the equivalent answer), subquery_to_derived (changes the base answer)
-- plan: the plans differ in the lines with a star
--   base:
--   * -> Group (no aggregates)  (cost=8.5..12 rows=3.2)
--         -> Table scan on a5  (cost=7.15..9.53 rows=10.7)
--             -> Materialize recursive CTE w0  (cost=6.91..6.91 rows=10.7)
--   equivalent:
--   * -> Table scan on <temporary>  (cost=8.69..10.5 rows=3.67)
--   *     -> Temporary table with deduplication  (cost=8..8 rows=3.67)
--             -> Table scan on a5  (cost=5.31..7.16 rows=3.67)
--                 -> Materialize recursive CTE w0  (cost=4.62..4.62 rows=3.67)
-- suppresses: a wrong result that needs these parts and few others: +, RECURSIVE, aggregate, derived table, equality, inequality, join, set operation, several rows, sort, three tables; one that is cured by a switch must be cured by block_nested_loop or subquery_to_derived
-- wrong side: unknown
--   the base side gives the equivalent answer in 10 other ways
--   the base side keeps its answer in 14 other ways
--   the equivalent side keeps its answer in 22 other ways
--   the equivalent side gives the base answer with: identity mirrored-comparison; block_nested_loop off
-- test format: mysqltest
-- object:
--   base t2
-- base answer: 6 rows
--     | 0 |
--     | 1 |
--   * | 0 |
--   * | 1 |
--   * | 0 |
--   * | 1 |
-- equivalent answer: 2 rows
--     | 0 |
--     | 1 |
-- [base]
CREATE TABLE t2 (c_int INT, c_int2 INT);
INSERT INTO t2 VALUES (0, 1), (1, 1), (1, 1), (1, 1), (1, 1), (1, 1), (1, 1), (1, 1);
-- [query]
WITH RECURSIVE w0 AS (SELECT 1 AS v0, a0.c_int AS v1 FROM t2 AS a0 WHERE CASE WHEN a0.c_int2 < 1 THEN (1 = 0) WHEN a0.c_int2 IS NOT NULL AND 1 IS NOT NULL THEN (1 = 1) END UNION ALL SELECT (a1.v0 + 1), a1.v1 FROM w0 AS a1 WHERE (a1.v0 < 3)) SELECT DISTINCT a5.v1 FROM (SELECT count(*) AS v1 FROM t2 AS a3 JOIN w0 AS a4 ON (a4.v1 = a3.c_int)) AS a2 JOIN w0 AS a5 ON TRUE;
-- [reset]
DROP TABLE t2;
-- [equivalent]
CREATE TABLE t2 (c_int INT, c_int2 INT);
INSERT INTO t2 VALUES (0, 1), (1, 1), (1, 1), (1, 1), (1, 1), (1, 1), (1, 1), (1, 1);
-- [query]
WITH RECURSIVE w0 AS (SELECT 1 AS v0, a0.c_int AS v1 FROM t2 AS a0 WHERE (a0.c_int2 >= 1) UNION ALL SELECT (a1.v0 + 1), a1.v1 FROM w0 AS a1 WHERE (a1.v0 < 3)) SELECT DISTINCT a5.v1 FROM (SELECT count(*) AS v1 FROM t2 AS a3 JOIN w0 AS a4 ON (a4.v1 = a3.c_int)) AS a2 JOIN w0 AS a5 ON TRUE;
-- [experiment] eJztWG1z2jgQ/isa3xe4SzI2IW0m094cBTd1h5g7IM2Hm0xHYBl0NTaRZQjD8N9vV/Ibr0mbtDeT6yeQtbta7T77rKSlIekgYLFx8ffSCOmEGReGrBlHxjAKkkm49n34mYcSpuRiCsP8s/4Y3wXw33H78P8LD718MI4CD82o4a0yHFDJQMCnQcyODMFiGQm01Gz0+pWluSKNHuk5l67dqoIB5o1S//7QKxuOWnFGgwRGNav+un5++qr+enW0R+Q4lzlfgQdJGPNRWPIgjKSbBEE+njM+GkvjwqqfmCv0OIyloLBPdOMWPR5yXCUEJVy0HJ/azwBtBAjH0Rxn9nlo7nXMAu19WtZPre+rdYupC+iCCY2uQcIDjwmQHNCYKVHBKShdGIhvhoBZlnJa4hAw5As6mjAFkSXOjcGYYCFO4jrKJKjHTCZTrRHPuRyOmdfxfQ2lI2MSeQrqt2CB3SUcFmPowNfoxZJN18uly+aCS8nCvxImFrCXO/ULViW7x+3dOP0PpGs3r7s955NN5iYWYKVnt+1mn1g4mJlHhJonigLU2CLvu50rIms4oia5+WB3bVLJZGrk97fEqpJr1+m4pNFuk9RahVonM5P8BpNgEf6nhvSa1MoNKbE35LRazVRbTq/vuPCHnuVqmZPDKAll5dfqDt9OyceO42YL1An4U6F1tPAWJrW7VaVIa2uiZyja717bSHmCqfRlIb3hcgyfUwacm8hzPIOKx3wecsmjsKzSjCZT8NIDgYD5sjzVYwEbIjg9Hksewt+MiaJEThOp08nup6Ks1eaSCRps8q0mYstY5e7NTO0qD0foOgb4s2vbLbtlYH1s2u0y30COA5ZWWzComTfMvE2WrFv7rau6iCZl6y5oeUXoVEOhAadxtlBAByxI28sOmxtlFye+z+8x7itwaT5mYi1PTRpggPxITEodKxJY58jbgQp/s9FudPPQqQ4E8F1aK2w/VIxU++o1rhAJ6kf1AJkI9MJ41+m0cY2AasFm5+rPRtfuoVTWSWrnqpOktr4u1jWjzGIPZR0pYCSiZKpitzS+sEUWKrlQ213ipxVmcExnSkqTyF0CefAX2VAFactIwCc8hbmkPFCBB666h/6IzIdMxH2uKNUoAboTavU5+KyaJXIkQuM9F3EB91hSIZBngclAIJrCVuFsALZyIsFw6Zg+tX52YwN6eyJiSMYxEulhkCCLlRCSHnAKZOjUZMAowcF8LBqsMhqgjlV6n6us141bz1bTig7zmrZ+TE0XeRukLHsgcdhXDiVuo6SfLXMvpjAf7QIIDyJv8UC1SpE8UKzbAT7bj94DhbEDvR8jHu5oyi3Y4UzBOj8uPY1vGqORYCO4+myDVx1fjjWuU9g2Li+79mWjb+fIzc44BXAfRzZWGbK4fx5IPObq6903lvyeoB3s7qdPZIJSO8Bz2q5OcJCJ6k9dP3yYhoZwyqOCHaafbz9btG3XsTVb7UzvoYKpbxXMIenTHWc+pLAkVmFTV42UmjUtvRRuy+FSU3DRp61M9r+E79mzwnfrHJlCTcNUXXv+D9lei1d6hpgx3ZFUo+MjjhVwabt2F9gYY6zczp+PVqiHF+y1Q8q7hePB1Z1LvG/z7G/BExMuRARGjjVh8DgKt8lkh9Avr77XvWXrkMMwW4Z6lbPxWu4SfXQC+6SPwwpeoc1qMef0iNvpE/ca7vsNt6Uky98KLatKbFfF0m/i6xpVDydpimi4+ISvLHER4R/gy0qHX0FMZC8mGMBnex0pnC+eSd6Ahe0NFPOb27AObuKFvLcAFCWL1Rvxz7epB2K1wtNZDHzRGfwDh9K8Zv4Fr8WeqA==
