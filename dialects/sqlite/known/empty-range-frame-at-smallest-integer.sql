-- eqgen finding, format 2
-- engine: sqlite
-- version: 3.54.1
-- kind: wrong-rows
-- oracle: rewrite
-- what: the query gives other values on the equivalent side than on the rewritten base side
-- why: the frame starts after its end, so it has no row; with the smallest integer as its key it has one
-- builders: none
-- rewrite: the window functions computed by definition
-- blame: none
-- plan: the plans differ in the lines with a star
--   base:
--   * SCAN p
--   * BLOOM FILTER ON pp (flag=?)
--   * SEARCH pp USING AUTOMATIC COVERING INDEX (flag=?)
--   * CORRELATED SCALAR SUBQUERY 1
--   * SCAN qq
--   * BLOOM FILTER ON q (flag=?)
--   * SEARCH q USING AUTOMATIC COVERING INDEX (flag=?)
--   equivalent:
--   * CO-ROUTINE (subquery-2)
--   * SCAN t1
--   * USE TEMP B-TREE FOR ORDER BY
--   * SCAN (subquery-2)
-- suppresses: a wrong result that needs these parts and few others: DESC, aggregate, frame, sort, window
-- wrong side: unknown
--   the base side keeps its answer with: the window functions computed by definition; every switch off; automatic_index off
--   the base side gives the equivalent answer with: bare column names and aliases; identity count-all
--   the equivalent side gives the base answer with: the window functions computed by definition
--   the equivalent side keeps its answer with: bare column names and aliases; identity count-all; every switch off; automatic_index off
-- test format: tcl
-- object:
--   base t1
-- base answer: 1 row
--   * | 0 |
-- equivalent answer: 1 row
--   * | 1 |
-- [base]
CREATE TABLE t1 (c_int INTEGER);
INSERT INTO t1 VALUES (-9223372036854775808);
-- [query]
DROP TABLE IF EXISTS eqgen_part;
CREATE TABLE eqgen_part (t1_c_int INTEGER, flag INTEGER);
INSERT INTO eqgen_part SELECT t1.c_int, row_number() OVER () FROM t1;
DROP TABLE IF EXISTS eqgen_place;
CREATE TABLE eqgen_place (flag INTEGER, part0 INTEGER, rank1 INTEGER);
INSERT INTO eqgen_place SELECT p.flag, (SELECT min(q.flag) FROM eqgen_part AS q WHERE 1 = 1), (SELECT count(*) FROM eqgen_part AS q WHERE 1 = 1 AND (q.t1_c_int > p.t1_c_int OR ((q.t1_c_int IS NULL) <> (p.t1_c_int IS NULL) AND (q.t1_c_int IS NULL) = ((SELECT n FROM (SELECT 1 AS n UNION ALL SELECT NULL) AS z ORDER BY n DESC LIMIT 1) IS NULL)))) FROM eqgen_part AS p;
SELECT (SELECT count(*) FROM eqgen_part AS q JOIN eqgen_place AS qq ON qq.flag = q.flag WHERE qq.part0 = pp.part0 AND CASE WHEN p.t1_c_int IS NULL OR q.t1_c_int IS NULL THEN qq.rank1 >= pp.rank1 ELSE p.t1_c_int - q.t1_c_int >= -1 END AND CASE WHEN p.t1_c_int IS NULL OR q.t1_c_int IS NULL THEN qq.rank1 <= pp.rank1 ELSE p.t1_c_int - q.t1_c_int <= -2 END) FROM eqgen_part AS p JOIN eqgen_place AS pp ON pp.flag = p.flag;
-- [reset]
DROP TABLE eqgen_place;
DROP TABLE eqgen_part;
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_int INTEGER);
INSERT INTO t1 VALUES (-9223372036854775808);
-- [query]
SELECT count(*) OVER (ORDER BY t1.c_int DESC RANGE BETWEEN 1 PRECEDING AND 2 PRECEDING) FROM t1;
-- [experiment] eJy1Vm1z4jYQ/isaf4IOyQDJHSRzyZQEhbrD2anNNe10MhkBslFjbCPLIRzDf++uZBvnQu7SmZYvaKXdZ1fPvshbS7FpxDPr/K+tFbMlt84t1bFa1iyJ8mX8Yn/2IGIFR2qTglhtm81sFcHadiZ0RD2QH0U8NxsgLJJojlBavNfgEVMcFAIWZbxlSZ6pRCLa9cCfNLbtHRn4pEBrAgKfh0WQPxv3lq3dPrEoB+ms2z056XXbJx/7H057vQ/9dm/XekP36LVy/03l17of39Ttdk57p/2Tj6ffgWu3e52zsy5gnbbPzk52QEYeZyKMa2TEiXLyKKrkNRfhQlnn/eP2DrmLMyUZsI583CN3M4GeYrBBPJms8eQtqg5e//4eLSO24dKwPM1FNOcSjKcs49paCgY45xYmm2O42xLShFXWCwAFkoVLriPc4tkCwCSP8RD9aEgwz7jKU2ORrYWaLfjcDQJzk5a1TOY65feAwFe5AGccA/g3dpni6cuy8fhaCqV4/FvO5QbustL/gKr4M17Pp2N6PSGzJI9V46cmcX+nHmm43hD+rv4kqnOs+4AMqX9NvIEzouSKTu4odUiH3Hr0mg5tZ0QGzpB093KT3HjuZ6JbS0mur1+G5POIzzBDc5EpEcOyzHySqzRX5gL8OZV1qztosGQNVkEOJiKJ64eDMJQ8hBbD80Qua+2qL3bEoL6wVCKtPRp5dDSY0KqPy9vDBpNhVWgql5jioquDiJVHZYl2dInuTQIRKawiXZsAnvIZhmIKACspZVAXasEz8RVLSsmc600lzJUQJJG6Eg9w4PEAb8FhmGjt+uiqBtYOiYUmKVQwb6A03dwmWeEEve5M2WqK3p1VawfgBa9PfUuvRRxidn6hHn1wKB3SoWWwk2U9dAes5lbrxcxlkWBZKURsyqMibwcwv+m4LA8C8YycYkjrBZe87IdQJnmqEbbWI9+UBmqjc7/FrR2StGBPWstYrXKIJtiUos7BK5BILEUxEhQTkXYPzfoM8wlbH1tRBELPFKtW326R2LUu4WJIIEE3Qmb76s8UkxKrAlp5hyGIUGAGR9ShHlQrkqDjqmbnDosB+/tFfw15IGKTamAtYrkuvjvbGbp3PgaMHaLjleVwwLdq6Lm3ZDK4GlNi3xD6h+1PfMJXIY8fsEAB69qjEEahsz8hDdV5MEOieMFaBHul/p7Zjk+9Ce64dcti+JRDpkVgmD/E+XLKZaMcRfVR8r0YIzbjbwSJR6RRj6lF0H97L0oWP3Z+ELGGKUJOjxGuRRqFDDXbWOm9It7aLeFpXxFdzdBcF6TT3JtVY/dHNroVwUNF9SWEUAku8FQ/tH3ifBmPm+TTJWmkB/a/RasOLgCoiC02QZViB2OKyRfHdh0yGI9LJgpAn3wl1asRm+dibH+2wbBZwcPv0E1T4LtAex8xv7q28yIruLsiENjKJAHuUSwMh7BtEn5B0rRYIgfw+UVRxSGvWUJWX1NEJqgNeKZiLjWgWdMxgNVwjurmoHgEKuDzP/H76b1+QfGoi34PM3+QyjRFKtO0pNIs8EtWwYcrjp///bNhh49IBo+FO/0b3rKsnHj/AHF+mbg=
