-- eqgen finding, format 2
-- engine: sqlite
-- version: 3.54.1
-- kind: wrong-rows
-- oracle: object
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: the comparison gives 1, so NULLIF gives NULL; read from an index on a TEXT generated column it is '1'
-- builders: sqlite-generated-expression
-- blame: none
-- plan: the plans differ in the lines with a star
--   base:
--   * SCAN t0
--   * USE TEMP B-TREE FOR GROUP BY
--     USE TEMP B-TREE FOR count(DISTINCT)
--   equivalent:
--   * SCAN t0__1 USING COVERING INDEX t0__2
--     USE TEMP B-TREE FOR count(DISTINCT)
-- suppresses: a wrong result that needs these parts and few others: FILTER, NULLIF, aggregate, derived table, generated column, index, sort, text
-- wrong side: equivalent
--   the base side keeps its answer in 8 other ways
--   the equivalent side gives the base answer in 5 other ways
--   the equivalent side keeps its answer with: bare column names and aliases; every switch off; automatic_index off
-- test format: tcl
-- object:
--   sqlite-generated-expression t0
--     base t0__base
-- base answer: 1 row
--   * | 0 |
-- equivalent answer: 1 row
--   * | 1 |
-- [base]
CREATE TABLE t0 (c_txt TEXT);
INSERT INTO t0 VALUES ('a');
-- [query]
SELECT count(DISTINCT 1) FILTER (WHERE nullif((1 < t0.c_txt), 1)) FROM t0 GROUP BY t0.c_txt;
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0__1 (c_txt TEXT, g TEXT GENERATED ALWAYS AS ((1 < c_txt)) VIRTUAL);
INSERT INTO t0__1 (c_txt) VALUES ('a');
CREATE INDEX t0__2 ON t0__1 (c_txt, g);
CREATE VIEW t0 AS SELECT c_txt FROM t0__1;
-- [query]
SELECT count(DISTINCT 1) FILTER (WHERE nullif((1 < t0.c_txt), 1)) FROM t0 GROUP BY t0.c_txt;
-- [experiment] eJztVlFv2jAQ/iuRn5hEK+jWrq36sJSmDIlCFZi2aaoqQy7Bq3Go45QilP++OxtCoJ227nU8lYt957vv+/y5S2b4SELGzn8smeJTYOfMNFidjVOZT9XW9/G9eTa4ZBYzDDfb7cfsUeLvYfBtiMGDUNEmmqQyokIuvrO1JTeAW2IuM6gzDZlJNRVr+YNhbdkoPH/g0fZ3mA9RYhvEzFxlIlGVTJWaXi5lGc9BJBPDzk8PGwUdpDKjuVBmla9hLKh5hTkFxemcVnDGT24qNgQ7zhOXOYWcFXd3tFPyBWgHxygXMgKNqzi0MHCQgAJNAx3A8wxnyUSqbA0tuMJmGOED1PVyXfhj4/Tk7Oz0+Ozk/XHj6OT46LRZVEEvwX4gLu5HMh0dEXSx5skU7DxLZllwwNea3oVncwgxo8GurYdqcYQIk1M9rRCXapqCQJAUDlp+1w9LKi0LF96yWVBFrhPb1sC/CTC0fyyeJtfUMLvs97t0hORuYzfodYIe0d/q39z6YTCg/Wt6jhw/q6qbRrsIp+ZyI6GOLeE6arKivtkaQky9AyqJ4LYgO/xKqRZ3eEaqRSLoWzvoBaE/DK5YQVBPkEQNaofREc/gD9Q1toja4WS7MiqHtGOLElWI1szlZHNhxhOI+nHs1Fhn0zRyMsca8JgLPA6ohbfkZQZm24iGwCO2acGQvJHroBu0ht44zZWpXXUGw04Pw+Y777rTHQahV/v6OQgDjw4Qcc2KyzQOnb7quA83hv0b/Oa1w/6XW+/ye7n+ivwGIGFMC5HIjFD4c31d09zMcuM6prtTzfKTREOC1+qlcm3fB2W1UsJ+ux0GbeS41MzOhKjpF2rekrHTW6ni267f6VWF++HfdEsqEdKA/vOtdJj/9lquKMFB6n99N1cLL+5m9UK+Ptd/YRyV927LOt5ALznKCpynJrO/hUowsvfovhcEV+Q71izSaVUEPcyKWH3r7eVS8GwdSD4CuQL/lZo7XpTlcSyeybeopfkENKx9ItFpPrMVluwBFrs28VegkMMsLOlLKlEgsGzCn2xVd8pjjt3Hi3VopbJ9KD2mYipW5mq4kLZdNL1nfKvtw4aWJmJh31tWsY2+culzJME+3GS3BOi10NnGVDLDtSbL/mF5eeUBWPVV/h/xwnH3Nrm3yb1N7m1yb5M7NomKysv/de2gSEh/9BONK1vv+gUaX3am
