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
-- suppresses: the same error that needs these parts and few others: EXISTS, derived table, equality, subquery
-- wrong side: both
--   both sides fail
-- test format: sqllogictest
-- object:
--   base t2
-- base answer: internal: Invalid Error: unordered_map::at
-- equivalent answer: internal: Invalid Error: unordered_map::at
-- [base]
CREATE TABLE t2 (c_int INTEGER, c_int2 INTEGER);
-- [query]
SELECT 1 FROM t2 AS a0 WHERE (1 = ALL (WITH w0 AS (SELECT 1 AS v1 FROM t2 AS a3 WHERE (EXISTS (SELECT 1 WHERE (a3.c_int2 = 1)))) SELECT 1 FROM w0 WHERE (1 = a0.c_int)));
-- [reset]
DROP TABLE t2;
-- [equivalent]
CREATE TABLE t2 (c_int INTEGER, c_int2 INTEGER);
-- [query]
SELECT 1 FROM t2 AS a0 WHERE (1 = ALL (WITH w0 AS (SELECT 1 AS v1 FROM t2 AS a3 WHERE (EXISTS (SELECT 1 WHERE (a3.c_int2 = 1)))) SELECT 1 FROM w0 WHERE (1 = a0.c_int)));
-- [experiment] eJztWG1v2zYQ/isCP6WAV8hOsBYBBsx11daAY2+yi2wYioK2TjJXWrJJyi8Q9N93R71Edrx267pgM5RPosS7e3j3PLxzMmb4XIJmt79lLOYrYLfM9FiHLRKZruKj94uPIjb4yRzWuKxfFy/1RuLzcDzz3no+rj+JOChe4GKZyIBc2eUH61xyA7gh5FJDhynQJlHkbdCfzq4yN3f6U6f09gw9QBCVIH8swrOhDbvlMsVVr3vz4ubl9fc3L/LOn2z5rt7zMkcIaaxFFDcgxIkZp1LW6x2IaGnYbffmuZsT5FgbxfGwBOMDQV4IihKjEQVtJqnXZulclmid7OwXepb8AKqAO0+FDEAhmjnXYOEowRHYLaOsASHIKoxFoIqe6ChUPFqBjZnRtyU6UxBXcaxLNNdg0nVhoXfCLJYQTMKwwNZhqySAAhrmcZMKDAYE4O/YaQPr4/z7wAP2AMHAns409UbeYOZ0nTf+5M4xPSojd537d57vOVdd5wenPxo5V/fD2Ttn59LXq9oEF9tjw+vK0PtlOJ0195bv+fXzgpbouPsM/5xjALuj0NwtduM+orECi7w60BQkLIgwgdBGxPhYUSFJzTo1xfFhv1ZNq5EwoLg8ZXwhhy7D1JUy2ZJ08FnEEa4sqo9jz3vtvWa5rXSyavodo1XAOkc3F5eCIwrGXUYcm4MsZXjG5wmRdBqGYk+kyxHSbgnq+OzpfJOCOqBZmKhVQ92bFMkqQmHBqETa3e9f/fze83+tz2kFW5Y22+Q2vVxFVvLT/p3HrF5MqggOezWZjCiQ5FGJrtaaa7VWmv71JKOLAn7jSPfCLB/yt6OULUWluwBCEQsjkvgpGdD9dgy4fjoGwB6zoT9X/UqdJ6X/qqKfK+V/rC5JDOxcCgdcyjPpQwXJRvYG/VHfP1VO1s0faabzZemwweTup77vTVkjn73eeRH5EBIMwM5reV+QqODIQ3tv9s8vyg7DRCpJ1zZzGfsEh4ps5mBPm9GrnLK15Fu7q2gtlBMRHqplorBFPnIixUqUejVcSEtd7GB7bMPUD6k/0cVEjZY1yDGJS34hZtuTqXNSEd8IpR+oow1Xirov9rf8Yg6CDTkJnlQ87j+51Oy1XF1qu2/e1s4rcpGs1lzBv6XJkTceesWcW19xX9fWOp8Tr/tIvJckyJM647CdKi22UO6+JMEmSkSCivjWG3t+f2ZZbnHVv04eDe7ttN1O2+203U7b7bTdTtv/v553MQdpp+122r4MHrfT9tG0jeRJ6/+7k7I0knky/x21ratdfwBsMENX
