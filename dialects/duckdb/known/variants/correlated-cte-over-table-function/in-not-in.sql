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
-- suppresses: the same error that needs these parts and few others: IN, NULL, UNNEST, VALUE, derived table, join, subquery
-- wrong side: both
--   both sides fail
-- test format: sqllogictest
-- object:
--   base t2
-- base answer: internal: Invalid Error: unordered_map::at
-- equivalent answer: internal: Invalid Error: unordered_map::at
-- [base]
CREATE TABLE t2 (c_list INTEGER[]);
-- [query]
SELECT 1 FROM t2 AS a0 WHERE (NULL NOT IN (WITH w0 AS (SELECT 1 AS v0 FROM t2 AS a2 JOIN unnest(a2.c_list) AS a3 (value) ON NULL) SELECT a0.c_list FROM w0));
-- [reset]
DROP TABLE t2;
-- [equivalent]
CREATE TABLE t2 (c_list INTEGER[]);
-- [query]
SELECT 1 FROM t2 AS a0 WHERE (NULL NOT IN (WITH w0 AS (SELECT 1 AS v0 FROM t2 AS a2 JOIN unnest(a2.c_list) AS a3 (value) ON NULL) SELECT a0.c_list FROM w0));
-- [experiment] eJztWFtvGjkU/isjP4GURhOyfcnTkmTapqIzWiCKVlEVGcYD3hobfIEgNP+959hzgRJVm7bahy5v2HPu33d8jtgRSyeCGXL1uCOSLhi5IrZHzshUCbeQB/fTJ8GNhW92u4Rzc1/dmpWAw106Tt4nw8fPcPOFyxyuBnejMZzmSuRoL5w/exeCWgYiBRWGnRHNjFUaTd70R+POLi6j/ihqLHbBCMtnPlhQd9LwmdxTl8qmTojmvGF8Nrfk6uL8bYnepLGacmkrfc2mHPOQoFPiWW38F/wt6JbpkPzEcZEzDUFNqGEQwppqTiXYJZg0wwB2cCkc2IrL/cqBoULT2YJ5nzv8NgdjmsnajzcJ6oZZtwwaZsPtdM7yrChCbGdkofKQNFhgK8fBGcMAXqNnLFuGhP4M8JEhozlpQ7DsGXMaJYPkZhxdRO+G2afI9hABGkcPH5JhEnXS+8EgSrMxgBJ1Hu7GH6JNjBKdRg0O6/hAuRd9zEDcSQnwdmjvPPCo6z9eRh1fum6UpRFa70aVKRpXgsHYJu4i/lYzH22dxIgJNkX25SDJJfys0VfOLp0NKbPnpd7XGnDLNBUtRYFjDYMvCJSrovb6kvjfXM7g5IvwlCbJbXJLSo+uWuzbTUErJ2cHjUQFpxAFoTFBXk2YqFrnBZvfkMe4ouDPSLQSQtrMmT7M3U1WjuktqBVKL/Y6kss3pv2olfDi99d/3SfDv5tEfYPVYO5WpS8w1TPfpKP+p4T4LrFOY0DkOssG6ErQWRVf02C9cyR+pfqdMvfT1juC7YsYwtzL64HbeVvEDdZtzuuGy1nBJbdcyf+SBvGraPBRcYlgs8L+a3b0fpIdagmpwOuJ7qHdEPYATuv/Ri2gFD4Eo5yeHpDphgpxTKTQtC2Hxv3rQdKUqGppoNE+c+rnvWVOKOsLxPnjZd4MWYEuGUwHj3OoTki+nUMlPmtN/S59/QKeNfavqGf1gB+XVX6XMMeEhrlkvC//6lY9G57jmVZu6b/tyBe2rWG0W1/aHV6VaGBO114qaK0c5Fhs66PSMIyOjAi+4FWDWMqFjx5mxTMMPJw8OAl4wf1II3tdkskKD8jGTz+cUcjmd1ybtoeMpVrjnIOcQGCi8u3PN98xyPFLIP9oD37TbP4Vqcmy+UVP8e8F60G+sBw5bfiaVdIo8LskquBl5Mix90maDPtjj7aPq1kmjxat03Z02o5O29FpOzptR6ft6LQdnbaj//t2BK+Sa/7XQoYZYFI2+Qeobmqpr97+dzI=
