-- eqgen finding, format 2
-- engine: postgres
-- version: 18.6
-- kind: wrong-rows
-- oracle: write
-- what: a trigger sees other rows than a SELECT with the same condition as MERGE finds
-- why: MERGE moves the row to another partition, and the statement's trigger does not see its old values
-- builders: postgres-range-partition
-- blame: none
-- suppresses: a wrong result that needs these parts and few others: AFTER, DEFAULT, EXECUTE, FUNCTION, LANGUAGE, MATCHED, MERGE, MINVALUE, PARTITION, PLPGSQL, RANGE, REFERENCING, RETURNS, STATEMENT, TRIGGER, UPDATE, USING, equality, index, rows lost, sort, unique key
-- wrong side: equivalent
--   the base side only computes what the statement must do
-- test format: pg-regress
-- object:
--   postgres-range-partition t0
--     base t0__base
--   base t2
-- base answer: 1 row
--   * | 1 | 0 |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t0 (c_int INTEGER, c_int2 INTEGER);
INSERT INTO t0 VALUES (1, 0);
CREATE TABLE t2 (id INTEGER PRIMARY KEY);
INSERT INTO t2 VALUES (1);
-- [query]
CREATE TEMPORARY TABLE expected (c_int INTEGER, c_int2 INTEGER);
INSERT INTO expected SELECT t0.c_int, t0.c_int2 FROM t0 JOIN t2 AS s ON (t0.c_int = s.id);
SELECT c_int, c_int2 FROM expected;
-- [reset]
DROP TABLE t2;
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0 (c_int INTEGER, c_int2 INTEGER) PARTITION BY RANGE (c_int2);
CREATE TABLE t0__1 PARTITION OF t0 FOR VALUES FROM (MINVALUE) TO (1);
CREATE TABLE t0__2 PARTITION OF t0 FOR VALUES FROM (2) TO (3);
CREATE TABLE t0__3 PARTITION OF t0 DEFAULT;
INSERT INTO t0 VALUES (1, 0);
CREATE TABLE t2 (id INTEGER PRIMARY KEY);
INSERT INTO t2 VALUES (1);
-- [query]
CREATE TABLE audit (c_int INTEGER, c_int2 INTEGER);
CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN INSERT INTO audit SELECT c_int, c_int2 FROM changed; RETURN NULL; END';
CREATE TRIGGER note AFTER UPDATE ON t0 REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION note();
MERGE INTO t0 USING t2 AS s ON (t0.c_int = s.id) WHEN MATCHED THEN UPDATE SET c_int2 = 1;
SELECT c_int, c_int2 FROM audit;
-- [experiment] eJztVm1v2zYQ/isEvyQFnMJ2vDZrMWCqzSRubSmQZXRFERiMdJK1yJJKUU0CVf99d5Rsy2mzYRsG7EM+WaSPd8+9PXcV1/ImgYK/+VzxVG6Av+G6z3vcz5Jykx7c+6s41fiXfsjxuLtuLosvCX5PbU9cCBfPt3EaNBd4WGdJQKrM8dooT6QGFAhlUkCPKyh0pkjb2Fp4x1W/ZtaCtdpeoAYIohbkr415PjVmv8qkxNNwMHo9Ojt9NXpd954QOdnJnNUIoUyLOEo7ENJM22WS7M53EEdrzd8MRi/7NUFOC60kOkswrgmyH5OVFB+R0W6Qhs9R+lGU6Jzd0T9PIRw8CaxfX193wmxC/IMajYPn0Dcwikzhn/zKnc4t99Pqg/i0C0J7x5q7XCpISZTX/yRhmBYUS+QDqMbwTRknASiUzLNCRxi5EyXTCE7QkI51nKXmuYplYxVRAblZ7QMxenWGkRqejoZnp6PXg7NXdTfZ+x5rGAnNh0pGGzCuVyS7Rgjo1SM8N7KAv7DdP7D0p5rRb8rlf6i+16jE5wXoMm9eFHex9tcQOGHYZKnHN1lgag/xcPhSxmjMZPTvvCs05If1+1HFGhZ4TW48pFreG405JEmcRgQYXSm3jsK9n5QBObv7fFn5Nf6TZGnkwT3JKchBauqeHquGg36ffWM//9Tv19RBha8kIqQWc4XlCeaJ+ZXjUqF61ruZYJWu2XE1QWHES6VuKp0L13XclbAni5XnWvbCGntTx6aq2I42RF2GYXzfIJWhBmWca85ZCm52N00LUKSw7S48xfSWL8RMjD1WmQwWNTt3nTmLIAVEC6tG7LiP/iSy0PULooXiOCaH0nJzAwqCQ+eP7o9IGNJIr1H82zeG4eA1unTXYKp4mKlNh782oLB7yjxAg3zf96cv+xj2MASftC+vJhizXYvPhXshiJ8cE7blYmpfsIo6EIHXzLFZlaU1+3gpbDa3vPGlmFQyDWrm0U2jjC0E+o0lRFlMsZApHCYVeA4TGW1rx8S5A/h5gXheIP6nCwSGkfqcADUcqCU2l+FKWRDUloxRP9zniu632mbYnUomj4PeZGRAnPQ4g3hGpiQqvRSuWNlCTMTETFktbxuSxwCsQcEWTdugXbPvs5gGZgKh7l7baCvgvYOWk0ksi+0hkTeQtPXzAxSP5tCeIImJspzYLaOh9t6Z2iismiw9bX/YsV/8W/Np19JYJhT0R6ToZxtaXAhaRuTDF2NrZrm7hJji/oVVAzNbMMmmMRbWnMjL/Jji0qUiDPyd48w6rMZnwp6Kpot2FWoKtNW0h+dCSCAAO41WmwP223Fetyq/e1B05XGBpb2Cl4WJmuHXW3gotjzRYqYC3i1C1OoyjzV2VNtXZpUA/xYVWsvJ1Fs5s4kJAw7soMvUuJkVZic7aUh87+6QxksbW6NjG9rP2/l8vrTNqGXY03D8grnCW7r2gmkslggUm1n2xdLCMZQneYRPiWuO3omLqY2UsxCu18wnWQaxZtsxO24nrL+mnTF422pl9nI2e8twyh8hju2C4E4vkLiMfWade/hZwVds4GbA4Y8rzrHo7LGZfvFGRlC3ywRiaU2wc8dlwhpfsoWHWueYdiZ+E+Pl9y5ys+lqatDPfOI6V4cCDFl1bE1MaT2el7tyx2XEz0whOLZoyaTtAiqQ9hN3KMh1uyNKf8uGZYoLTfudAC4chvH4Rj6cyzjZJ19BWBYd1jWLGp21KoEIqMD8Oze/g79beeo/AK/VCSM=
