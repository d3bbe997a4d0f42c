-- eqgen finding, format 2
-- engine: mariadb
-- version: 10.11.19-MariaDB-0+deb12u1
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 2 rows on the plain tables and 4 on the equivalent side
-- why: NULL = NULL is not true, so the last join adds no row; the lookup on the stored view takes it for a match
-- builders: limit-fence
-- blame: derived_with_keys (changes the equivalent answer), derived_merge (changes the equivalent answer)
-- plan: the plans differ in the lines with a star
--   base:
--   * 1 | SIMPLE | a0 | ALL | NULL | NULL | NULL | NULL | 2 |
--   * 1 | SIMPLE | a2 | ALL | NULL | NULL | NULL | NULL | 2 | Using where; Using join buffer (flat, BNL join)
--   * 1 | SIMPLE | a3 | ALL | NULL | NULL | NULL | NULL | 2 | Using where; Using join buffer (incremental, BNL join)
--   equivalent:
--   * 1 | PRIMARY | <derived4> | ALL | NULL | NULL | NULL | NULL | 2 |
--   * 1 | PRIMARY | <derived6> | ALL | NULL | NULL | NULL | NULL | 2 | Using where; Using join buffer (flat, BNL join)
--   * 1 | PRIMARY | <derived8> | ref | key0 | key0 | 5 | func | 2 |
--   * 8 | DERIVED | t__base | ALL | NULL | NULL | NULL | NULL | 2 |
--   * 4 | DERIVED | t__base | ALL | NULL | NULL | NULL | NULL | 2 |
--   * 6 | DERIVED | t__base | ALL | NULL | NULL | NULL | NULL | 2 |
-- suppresses: a wrong result that needs these parts and few others: LIMIT, NULL, derived table, equality, join, outer join, rows added, several rows, three tables; one that is cured by a switch must be cured by derived_with_keys or derived_merge
-- wrong side: equivalent
--   the base side keeps its answer in 28 other ways
--   the equivalent side keeps its answer in 23 other ways
--   the equivalent side gives the base answer in 5 other ways
-- test format: mysqltest
-- object:
--   limit-fence t
--     base t__base
-- base answer: 2 rows
--     | NULL | NULL |
--     | NULL | NULL |
-- equivalent answer: 4 rows
--     | NULL | NULL |
--     | NULL | NULL |
--   * | NULL | NULL |
--   * | NULL | NULL |
-- [base]
CREATE TABLE t (c_int2 INT);
INSERT INTO t VALUES (NULL), (NULL);
-- [query]
SELECT a1.c_int, a3.c_int2 FROM t AS a0 LEFT JOIN (SELECT 1 AS c_int FROM t AS a2) AS a1 ON NULL LEFT JOIN t AS a3 ON (a1.c_int = a3.c_int2);
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t__base (c_int2 INT);
INSERT INTO t__base VALUES (NULL), (NULL);
CREATE VIEW t AS SELECT c_int2 FROM (SELECT c_int2 FROM t__base  LIMIT 100000000) a;
-- [query]
SELECT a1.c_int, a3.c_int2 FROM t AS a0 LEFT JOIN (SELECT 1 AS c_int FROM t AS a2) AS a1 ON NULL LEFT JOIN t AS a3 ON (a1.c_int = a3.c_int2);
-- [experiment] eJztV1tv2kgU/ivWPKUSrbAhaRSpUtnEaamoLQGr1apC1YCPYdrBJjPjEIT83/ecmdgxsEsb8bbiibmcy3cu8x2zZYZPJWh2823LMr4EdsMMa7FZLotltnM8+y4yE+Cd2axwX5/jKR7qB4nrfjTG9U+RJfVmkcuE7NjtxFqW3AAKpFxqaDEF2uSKLN32RuOLbbv0eiNv1P8UhXdv0AAk82d8H51n1rceH7kscBf43ffd685V933Z+g+Rt7XMdYkIikyLedZAkOUmKqSs92sQ84VhN373XbskxJk2imOcBGNCiGeCvGSoRAZVvqabBkJrDq8OjyakIPkGlItpWgiZgEIBKZbCvE0hm4GFrgTHIG4YJRcI7baO57J97ftXweXlZad75ftB++q6bNbM1YrK6GqGLlPF50uwIWxJdoFuFWR7GKZc/8p5e8fTUcsYK0VrjaIBDaZYOR29Fma2gCROU5fGFlvmiS3zBG3AQyHQHRCE1+hpA6vdVhkCT9gLBANPFNUoHIS3Y4/772yCWh7vuFXg3Q/jr56hDuRtbxDej70vcT/yLp5VfLqxok3J4I398b048qI/B4OGohPo0M1F5c/78OKQOtwosOgq0COQMKPyJUIbkeGy6sy8MKvCuBDhaaWaWkNIGfUmvi6RY/oZ9+uHXD1fhklqPmdmtyKbU4PGUcjoDf3acOfAcLBvOTg0bXslXzZNf8lFhoISUvMbxxHaT1iryVNcCq4JUpvk+RTkMzM5x399Dofh9ygM78I7tte3ukhT8UQ9XiL2fAWKIw/hvi4eRe2Y4AXDHSjxaFE8FKA2p5dtIAx6lvu06fjUP1awneD+LbvH8hWcmK/1AhRUb3Cu8mJlLWzZT9hUCmYjye+WjkqKZMEfrZTTeigQTbqptrlCDjowYlnREZHhQlr3SBBPSMhEOPT8RSosm7JG6uPMqa8xp5adiZooP/dC6ZfCaMOVInpD+igb2fFtdlxhKtmTuis7WvJe9HddcuIPCrHQ1onltd9tzmMF75z6QHZCuOWS8Ke5WjY+BWb5csUVTRCV29KPbnuD3rCOzQ73D97WL4n2uJrbYTXqfQ1xa3/sdDWFIgzsjzgekBPJneAgjPqh+4qoR7Sd0M+WXs2Fr+a4yV5h/pevIMe+EhT1pzAKh72x7QyLq/5mOpjR58F6HqznwXoerOfBeh6s58F60mDFnBf1/2liH409EE9/IAXqSuofdfOVdQ==
