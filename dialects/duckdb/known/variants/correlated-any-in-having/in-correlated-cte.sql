-- eqgen finding, format 2
-- engine: duckdb
-- version: v2.0.0
-- kind: error
-- oracle: object
-- what: a statement fails on both sides: INTERNAL Error: LogicalProjection::GetExpression - table index mismatch
-- why: a valid query raises an internal error
-- error: INTERNAL Error: LogicalProjection::GetExpression - table index mismatch
-- builders: none
-- blame: none
-- plan: the engine shows no plan for one side or both
--   base: none
--   equivalent: none
-- suppresses: the same error that needs these parts and few others: ANY, BOOLEAN, EXISTS, derived table, equality, inequality, subquery
-- wrong side: both
--   both sides fail
-- test format: sqllogictest
-- object:
--   base t2
-- base answer: internal: INTERNAL Error: LogicalProjection::GetExpression - table index mismatch
-- equivalent answer: internal: INTERNAL Error: LogicalProjection::GetExpression - table index mismatch
-- [base]
CREATE TABLE t2 (c_bool BOOLEAN, c_int INTEGER);
-- [query]
SELECT 1 FROM t2 AS s WHERE (EXISTS (WITH w0 AS (SELECT 1 AS v0 FROM t2 AS a0 WHERE (1 < ANY (SELECT 1 FROM (SELECT 1 AS v0 FROM t2 AS a1) AS a8 WHERE (a0.c_int = 1)))) SELECT 1 FROM w0 WHERE s.c_bool));
-- [reset]
DROP TABLE t2;
-- [equivalent]
CREATE TABLE t2 (c_bool BOOLEAN, c_int INTEGER);
-- [query]
SELECT 1 FROM t2 AS s WHERE (EXISTS (WITH w0 AS (SELECT 1 AS v0 FROM t2 AS a0 WHERE (1 < ANY (SELECT 1 FROM (SELECT 1 AS v0 FROM t2 AS a1) AS a8 WHERE (a0.c_int = 1)))) SELECT 1 FROM w0 WHERE s.c_bool));
-- [experiment] eJztWW1v2kgQ/ivWfkokLrLT6BpFV6k0cVskCjqgylXVqVrwGrZdvLC75kWW//vN7NrGBK5N2yhqI/MFZr3z/syMR2TE0LFgmlx9zEhC54xcEXNOWmQiRTpP9s4nn8ZSCnhmtgugq/PiVC8FEK/6/W7Y7gH9hSdRcQDUTIoIpTn6X6tAUMPgSkyFZi2imDZSocDr9nB0kvm51x56hbxTEMGiqTUUmNNE82lSY06k6aVCVPSa8enMkKtnZ36OuhJtFOWJKfgVm3D0IQGevFXzEK4cOugOnX+d3ih8Ew52/sFB3T0k7+9dIa3uXUZeOvWkY9WuqEiBOg8unl9cPvvz4jnae/TKH9Wdy/x7YhRc3CNISMu1fYK/Bd0y5cwdp1xETCEQqGbWHMUpGHZFMGoMLchKG52iElogKFZ0OmdWZ4bPZiBMsaTUY0UCu2YmXTgOveZmMmNRP46dbS0yl5FDBkhgy5SDMoYGfA+fNmyxH/8BoxHZmWDYBn0aht3weuQF3utB/51nzjGN2rt9Gw5C7yT8pzMcDb2T287orbf28dlJxQDEyq+zUb/kC7y/vHbvQ+2yvfY13uDUfl2WIqh/ZuHrvfCCU/h4+6LWpS595ur4FEFnFLO+lS4PmWAThFTEteEJ/CzBIlOzSI0LENssVJ2ryw1TVNytCVcwAYHg3u0gQPNkCifWpk+9MLwJb0hu8SDnddk94IxIa683UcEpWEI0QSCOmShq9YjIO2jTaRzzDSIzB6vWM6b23U/Hy5SpLbDFUs1rLYBtICCoT0lhb75/9ff7cPChcrNKfbbMbWipmlZ1ZFKFFpS9MBa0fFbVoG9rcMfk7KjZdsvNbBeHtY9Nh5dVFrGYJ9xwmTxiNlf+g2WS+o+XymUKzYnH3Brzv+nEBl3U5J2MkmH7XUh+KK/3D/IxBPxa6bxhiq9sDH9xQ7+Ku+Ao7trDe6HNDZGpkunC8mXkC9uWDGZrkZXhUY7Wz+jK3nJcgELB421JSgUj9ECI4HNeVLihXFj1MOE2MKZxXuL8QiDjICa1cPeTAoQQRzuzcbJiWF5zpXfJ0IYqhdMZ5l9ei8mljYlLRnn3QWvzmgpxWJcTOV9QxWpFed3utgf7JfnCy4L8oBhb365J0g17ndC9nFXFebw2ByxGIxjEwDZU152cg9VLYv0t7JvFnD8VlDwZR+C1TkaP2rTOf6Zp2XFfFuj6wYflAeL1PuDtW9sTyv1ebGDNSZWGWVbcfkogl4pPOebwTdgLB+2RRYa1q9oLD1amZs9p9pxmz2n2nGbPafacZs9p9pxmz/mNHWn2nGbPafacYs+BDphW/zUhGjWgrj/+DPWgy1v/AW6ELtg=
