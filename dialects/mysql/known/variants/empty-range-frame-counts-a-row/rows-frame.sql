-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: the frame starts after its end, so the count is 0; with a unique index it is 1
-- builders: unique-index
-- blame: subquery_to_derived (changes the equivalent answer)
-- plan: the plans differ in the lines with a star
--   base:
--   * -> Window aggregate with buffering: count(0) OVER (ROWS BETWEEN 3 FOLLOWING AND 0 FOLLOWING)   (cost=0 rows=1)
--   *     -> Filter: (t0.c_int2 = 1)  (cost=0.35 rows=1)
--   *         -> Table scan on t0  (cost=0.35 rows=1)
--   equivalent:
--   * -> Rows fetched before execution  (cost=0..0 rows=1)
-- suppresses: a wrong result that needs these parts and few others: aggregate, equality, frame, index, unique key, window; one that is cured by a switch must be cured by subquery_to_derived
-- wrong side: equivalent
--   the base side keeps its answer in 24 other ways
--   the equivalent side keeps its answer in 17 other ways
--   the equivalent side gives the base answer in 7 other ways
-- test format: mysqltest
-- object:
--   unique-index t0
--     base t0__base
-- base answer: 1 row
--   * | 0 |
-- equivalent answer: 1 row
--   * | 1 |
-- [base]
CREATE TABLE t0 (c_int2 INT);
INSERT INTO t0 VALUES (1);
-- [query]
SELECT count(*) OVER ( ROWS BETWEEN 3 FOLLOWING AND 0 FOLLOWING) FROM t0 WHERE (t0.c_int2 = 1);
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0 (c_int2 INT);
INSERT INTO t0 VALUES (1);
CREATE UNIQUE INDEX t0__1 ON t0 (c_int2);
-- [query]
SELECT count(*) OVER ( ROWS BETWEEN 3 FOLLOWING AND 0 FOLLOWING) FROM t0 WHERE (t0.c_int2 = 1);
-- [experiment] eJztVk1v4zYQ/SsET0nhLCzb+UCABVbrKG4ARyokoz4sjAVtUTK7tOSQVGxX0H/vDGXJctIt2kNvOYWkOMM38948p6SGLSXX9P5bSTO24fSemj7t0VUui012dr76LjIzgG/msIV9ew6ncKhfJKyf/Bmsf4gsbjfrXMaYx24XNrNkhsOFhEnNe1RxbXKFmcZuNLso+xVxIxI9TXzv4RIS8Dg9AvxSv0yf7IuvTBawGzij29Hd8GZ0W/V+cuWqvXNXAYIi0yLNOgiy3PiFlO1+x0W6NvTeGX3qV4g400YxqBNhLBDxSuArGQRhQpXv8MvPEDrVYoHXJDtwVVeyLISMuYKbRSZeCn4FHeN7G6IEg+B7Wq4qbCtHnGWT6ubm1ulfO8PB4HZ4d+3cja5HVZesE0l2MbSLpcyX2PlEsXTDbRUlRq0Bg+LZG0BLpvkZkPco+mdv/mNmKBxLt0khgeam2NYxeifMas3jIEnqTvboJo8t0wvIwV8KAc9xhPBf4rTh23O1hJzF9ATB8D1WFXlTbzwjq7zIzMUvlyT43QvJBQmDeUS+erO55/lkSB6D6TSYP/kT4voPpH/aX5LHMHgmpk/mv3qhRy5M/1Pde/KZOChbo7h9r4ERcclXqIpYaCMyWDZyywuzLUwNmu+3qhs1B2HkO4hKCggRedb96Kap4ikME37P1aYzlLauKwaiRnlKe3syCb2JO/PaaW2KhwOm0lbcplBI7HF+E8maT+1c9O1cnGISIQ2Kxw4EZN/yFWKpW44C2jKQg1lzLf5EJRlVcHtoRF0TJsmVFeBRT7aKf8sGreDVY+WvDrVrkaXYP2Tnu+95D94DrWzqfNPtoQ9RMe2dmR+TgulmI9mSy2Nn/ybnm0nQRZKIPRaNkHZrrs5EMK4ZeUMWaJ11iIrG7tQNW5asI34mpVN1iKKR+4xE2j9nrH0NgmmHNjoOnn9zQy+iHQIHgy6B3VFJEAYHg7a0dH8LTr8AXZ+dCiDegj8z/Rq5Ax2HZ1KVF1vbupL+4IemU+Zgqy3xqIKkdM1e7a16qLEnIjk0W6uOd0mk2IijRxkmpO07eMce7Bq9CJ1BJMK6Lu2MXnCU3M5O19G1UBmPQunTYGrDlEK9grNUCEGkAvsw8XwvhEFC9i2u9rfknXF9uM2H23y4zYfb/F9uA00t2v+8UHEaSA6Wf8Dw6+bWX36mupw=
