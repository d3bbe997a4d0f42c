-- eqgen finding, format 2
-- engine: duckdb
-- version: v2.0.0
-- kind: error
-- oracle: object
-- what: a statement fails on both sides: INTERNAL Error: Conflicting or cyclic column binding replacement for #[16.0]
-- why: a valid query that passes a list through a correlated common table raises an internal error
-- error: INTERNAL Error: Conflicting or cyclic column binding replacement for #[16.0]
-- builders: none
-- blame: none
-- plan: the engine shows no plan for one side or both
--   base: none
--   equivalent: none
-- suppresses: the same error that needs these parts and few others: NULL, derived table, join
-- wrong side: both
--   both sides fail
-- test format: sqllogictest
-- object:
--   base t1
-- base answer: internal: INTERNAL Error: Conflicting or cyclic column binding replacement for #[16.0]
-- equivalent answer: internal: INTERNAL Error: Conflicting or cyclic column binding replacement for #[16.0]
-- [base]
CREATE TABLE t1 (c_list INTEGER[]);
-- [query]
SELECT 1 FROM t1 AS a0 JOIN (WITH w0 AS (SELECT 1 AS v0 FROM t1 AS a2) SELECT a0.c_list AS v0 FROM w0) AS a1 ON NULL;
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_list INTEGER[]);
-- [query]
SELECT 1 FROM t1 AS a0 JOIN (WITH w0 AS (SELECT 1 AS v0 FROM t1 AS a2) SELECT a0.c_list AS v0 FROM w0) AS a1 ON NULL;
-- [experiment] eJztV91r4kAQ/1fCPlWQEgv30qeTNm0tXgT1KEcpZTUTs9d1o/thFMn/frO7JsbrUa54HHfFt8zsfM/8ZnRLNJ1wUOTycUsEnQO5JLpD2mSaczMXB/zpM2dK45veLJCu+TuuWnIkevE4uo2Gj0/IeWEiQVa/NxojleU8sfY8/eRccKoBRVLKFbSJBKVzaU1edUfjs21YBt1RUFtsoRFIZi5YVDdCsZloqItcx4bzmi6AzTJNLjvnn0rrTSgtKRN6py9hymweAnVKS+eFe7HfnG5A+uQnhvEEJAY1oQowhBWVjAq0S2zSYAPYIpMbtBWWzcqhoVTS2Rycz619y9CYBFH5cSZRXYE2C6+hCqanGSSDNPWxtck8T3zSaAGWhqEzsAG8R09pWPiEPvv2kSHQhOxD0LC2OY2ifnQ1DjrBzXDwJdAd2wEaBveDXhycPfTGd0ERWt5ZLYjEKjwQv2gFu1canvupaUoVYcuJdYJBHMRf+307UhJcFFVwI+AwtVOVoDIT+Fl1NTd6YbRPBdYL2dTqMw2S8v3o4ezUk9khWIbdyK4uiPtmYobUw100jJ7jKLqOrknpupbPm3bvcyZQgUOqm+wYjSWkfYAbyhnF4AgNrQKdAN8h5ReufpoVZdKUre1clRhpvsBUEA7WPRYfhaUf573/a5Bs5SJYGpCb5tMD09k+ssIGk7FqaBNImWCa5eJvljx8V8nfrO3FkbUtMpBQoWQmc7NwFrbkBTaVgt5w63hrWaXNI6MrJ+W1lgajSTcVmUvcEa+McDZnu5pryrhzjxBe4x6yC8EClKXMbRrSKPxAePUCK+qWkl0dtkA3TKp9W5SmUtr1gwBHgUmebI7v5xBSO2qAm9nNhx9kX8v9DfhTbXWDWbW1OBYyH7KtB/nizTJSIeh30mUDFB1XPY/GytZRC0i8ifNu/K3GuVviqGKUc+IOzodsRo47mFkc3EZxNOyOXQ1dXPXvkFc3+nRYT4f1dFj/Y9CfDuuHbOvpsP5Dzfi9w0rlzNT/pi0KFE77YPId4agqqR/k9l/y
