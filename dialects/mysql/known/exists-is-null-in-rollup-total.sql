-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: EXISTS is never NULL; in the total row of a ROLLUP it is
-- builders: index
-- blame: none
-- plan: the plans differ in the lines with a star
--   base:
--   * -> Table scan on <temporary>  (cost=2.5..2.5 rows=0)
--   *     -> Temporary table  (cost=0..0 rows=0)
--   *         -> Group (no aggregates)
--   *             -> Sort: a1.c_int2
--   *                 -> Stream results  (cost=0.7 rows=1)
--   *                     -> Left hash join (a1.c_int2 = a0.c_int2), (a1.c_int = a0.c_int)  (cost=0.7 rows=1)
--   *                         -> Filter: (NULL = a0.c_int)  (cost=0.35 rows=1)
--   *                             -> Table scan on a0  (cost=0.35 rows=1)
--   *                         -> Hash
--   *                             -> Table scan on a1  (cost=0.35 rows=1)
--             -> Select #2 (subquery in projection; dependent)
--   *             -> Limit: 1 row(s)  (cost=0.35 rows=1)
--   *                 -> Filter: (1 = a1.c_int2)  (cost=0.35 rows=1)
--   *                     -> Table scan on a2  (cost=0.35 rows=1)
--   equivalent:
--   * -> Zero input rows (no matching row in const table), aggregated into one output row  (cost=0..0 rows=1)
--     -> Select #2 (subquery in projection; dependent)
--   *     -> <not executable by iterator executor>
-- suppresses: a wrong result that needs these parts and few others: EXISTS, NATURAL, NULL, ROLLUP, equality, index, join, outer join, sort, subquery
-- wrong side: unknown
--   the base side keeps its answer in 14 other ways
--   the equivalent side keeps its answer in 16 other ways
--   of 10 other objects, 9 give the base answer and 1 the equivalent one
-- test format: mysqltest
-- object:
--   index t2
--     base t2__base
-- base answer: 1 row
--   * | NULL |
-- equivalent answer: 1 row
--   * | 0 |
-- [base]
CREATE TABLE t2 (c_int INT, c_int2 INT);
-- [query]
SELECT (EXISTS (SELECT NULL FROM t2 AS a2 WHERE (1 = a1.c_int2))) FROM t2 AS a0 NATURAL LEFT JOIN t2 AS a1 WHERE (NULL = c_int) GROUP BY a1.c_int2 WITH ROLLUP;
-- [reset]
DROP TABLE t2;
-- [equivalent]
CREATE TABLE t2 (c_int INT, c_int2 INT);
CREATE INDEX t2__1 ON t2 (c_int);
-- [query]
SELECT (EXISTS (SELECT NULL FROM t2 AS a2 WHERE (1 = a1.c_int2))) FROM t2 AS a0 NATURAL LEFT JOIN t2 AS a1 WHERE (NULL = c_int) GROUP BY a1.c_int2 WITH ROLLUP;
-- [experiment] eJztWGFv2jwQ/iuWPxWJdyIMQVup0mibdkxZsgXQNr2aJkMc8DuTgOO0oCj/fXcOCQG2qlW/7JX4VJ9jn5+7e+451IxqNpE8oZf/ZjRiC04vqW7TJp3GMl1Ee/vTHyLS8ElvlmBW28VmspKwHrgjWP8UUVAZ81gG6MaY341jyTSHAyGTCW9SxRMdK/R00x+OzrJWTvpDMhzcu/ZtAxzwYLbF9654mQ7Miw9MpmC1rU6vc/622+nlzT8c+ac6c54DgjRKxCyqIYhi7aZSVvYjF7O5ppdW500rR8RRohWDOBHGd0Q8FfhKBJfw0Xp+2qcEHSQI7fjRfMG1ZBuuCriTVMiAK5OigK8NHiUYILuk2TTHpHFEkZU4u91e76LbbZ9bnc5Fr2VZb9t5naoVRatSHGzA+6FiswU3UDO8PAcMikcHgCYs4Xt4jsG09p5+0jMEjqEbp+Ag4TpdFneSR6Gncx54YVikq0kXccCLbEFpV6mA5zhCeMm9RPPlPiV8zgK6g6D5GqMa2o59MyJn9tfBcDQkZ1vbHTsOufO9j0S3kWusTb68t32bnFnkijDrTZHORqOxd6pF3P5o7Pcd4th3I/LBG7jlJ6t0YFxfEeOgQe59b/yJXH/b+SRfBqP3xPccZ/wJW0lxg7cMY8gln2JBA5FoEcGy5GSc6mWqi6D5eqn2bqWTVcrVBu6FsVrUepOvwU9CkaLSnBxffx7b/reqYavUZKu8gd3G1KxiuU4VFp9ee56DviUrv1Ud0jIdsrtU4Hh1RI7QXDG505K+u8OMOabw6jbGB4uatYhmYJk6/HBt+9a+pbmhbbyou3bhVkCbe9OAScEwUIaGZBMutzn8jc+DrkjSMBRr7KAcID3Oudor6A2T8rgs03ixZIrX6nLTd/r+riooglcks/JaSeiw/9EG0/x5qj7Usd2BXahtVah6nZ7Ic6HZBQqL1hXV5yHi5SDeIo4wWVaVi910yLE9ZypOlyZ1Gf3JN2Wm9MbEmuFWjgWcswdzqmjwVQplCDelGSuQqiMnUizEVq80E9LkHXRkDfqMuoQqIUJhFJjWSOdFW95ClEasUcGQGXdCJTtKJpophSoIKpPXGNZ6EcM+xCJCHvFQP5t4rVcSL15CHWGM4juHIoVlK1jwTDDWa8FEZRHTxNw1ov2/743faNAT7XHUHH/sjZf32GEz7U2Vv76xEIKYCYzo3nZtvz8yhDK4ql9lR78OTiP9NNJPI/000k8j/TTSTyP9L2us5450qEha/Q/BBA0M8Sb/wTxJylO/AEhDIbI=
