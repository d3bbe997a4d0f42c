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
-- suppresses: the same error that needs these parts and few others: LIMIT, NULL, derived table, set operation, sort, subquery
-- wrong side: both
--   both sides fail
-- test format: sqllogictest
-- object:
--   base t1
-- base answer: internal: Invalid Error: unordered_map::at
-- equivalent answer: internal: Invalid Error: unordered_map::at
-- [base]
CREATE TABLE t1 (c_list INTEGER[]);
-- [query]
SELECT (WITH w0 AS (SELECT 1 AS v1 FROM (SELECT NULL AS v3 FROM t1 AS a2) AS a4 WHERE (SELECT a4.v3)) SELECT 1 FROM w0 AS a7 UNION ALL SELECT (a0.c_list)[2] FROM w0 AS a8 ORDER BY 1 LIMIT 1) FROM t1 AS a0;
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_list INTEGER[]);
-- [query]
SELECT (WITH w0 AS (SELECT 1 AS v1 FROM (SELECT NULL AS v3 FROM t1 AS a2) AS a4 WHERE (SELECT a4.v3)) SELECT 1 FROM w0 AS a7 UNION ALL SELECT (a0.c_list)[2] FROM w0 AS a8 ORDER BY 1 LIMIT 1) FROM t1 AS a0;
-- [experiment] eJztWW1v4jgQ/iuRPxWpraDtalf9dBxNu0g0nIBVtaqqyhAHfGtssB0oQvnvO2MnIRRupV57J90pn4onnvG8PM/Yo26JpWPBDLl+3BJJ54xcE9sip2SiRDqXe/LJs+DGwje7WcC6lOdSsxSw6Eaj8C4cPD6B5AeXMYh63eEIVjMlYrTn10/uCEEtgy0JFYadEs2MVRpNdtrD0cm2mQXtYVBabIARFk+ds6CeSsOnsqIulY1SIcr1mvHpzJLr1vmnDE+TxmrKpc31NZtwjEOCToZrtXZf8LegG6Z98OOUi5hpcGpMDQMXVlRzKsEuwaAZOrAFoUjBVjOrZg4MJZpO58yducVvMzCmmSzOcSZB3TCbLryGWXM7mbG4nyTet1MyV7EPGiywZcrhMIYOvEXPWLbwAf3my0cGjMZk54JlLxjTMOyFnVFw8tAdfQ3WTSzASS5r4WLVCm4H/ftSGH3r9Zz80sut20UvGu7PVfDwNRyE5W56db66bDSC0qLT8cfQz8G3qNuPgjZYLNygzXMPu8bjxdPe7i9Bf3ATDoLfv4OZXve+C+Yaez40EaqaueiKoIdMsAmiNQabXMLPAi0qtYvU+hSxl4Xe00rHy5TpDeglSs8r2DcTKqg+M7sNWgmn0o3ueuHzoP9QUuNku8wQw1RPSwjaVCNUyLB9H6J1QYtvJXqb54iqnZI/qOLdA7cz0M09WmPYM14ANGYJl9xyJd+fhh63TFOxYzZQs4yuRbLSh1XL+8PlFP1DCDxHYXgT3pDMkULNq3ZvmOYrhmA8iO2DHG1H30tHEbFVXy/f5GsEWvEu265XUsEpFpFeEGwdYyZyhByx+ao/mDRJ+AuWKgOX1jOmWcHeqVbpwlnYkh9sUyjYjcPXFkUZxjGjK7fLay1T8CbZFEuloXcdGBF8znN8WMqFOx5aywv0R2xU2Dh4wl0HJJXc92UOTUiqa5bY0jBBt1ybXWWMpVpjW4TGk1Wyc+Wy4ytT7P2AbO1q06FCHFKUyzO1lmemQFJB0E671x7syJl3HLh0Khz1vPwVU8ltu9sbgiAKh6MheXp97eSGqm03QScYZMKR0ufFh+nhmGG//r9Uf6ziPUJ31HyhUokUEiyx/2ZTar6H6K6tllD+XBP9sNRqAYWABxzYKi9yhLqnw3vrfJzc+DQ4A3v4xvprbiOp4f1Q4XXxBt3x2sPmyAX8qXr//orHzSqP88ey4/I/AMAvNQCPAPDQhb/TL2IOo0FeVHwgb/5QJn9BWZ2yrBJW/u6sRvd6AgBbqTbwvsm9zj4KEPtPj2YNiGOA4FOOZbwLo3DQHrkkOL/KsfFgpKrnoHoOquegeg6q56B6DqrnoHoOquegeg76rwGwnoNqQLx9DgJqp+X/qjDxBhLcH/8JIDDFrp/LK/PN
