-- eqgen finding, format 2
-- engine: mariadb
-- version: 10.11.19-MariaDB-0+deb12u1
-- kind: error
-- oracle: execution
-- what: the engine raises an error on the equivalent side
-- why: a valid prepared query is refused when it runs again, after its subquery was made a semi-join
-- error: 1054 Unknown column 'a0.v0' in 'WHERE'
-- builders: none
-- blame: semijoin (changes the equivalent answer)
-- plan: none
--   base:
--   * 1 | PRIMARY | <derived2> | ALL | NULL | NULL | NULL | NULL | 2 | Using where
--   * 1 | PRIMARY | a2 | ALL | NULL | NULL | NULL | NULL | 1 | FirstMatch(<derived2>); Using join buffer (flat, BNL join)
--   * 2 | DERIVED | a1 | ALL | NULL | NULL | NULL | NULL | 1 | Using temporary
--   equivalent: none
-- wrong side: equivalent
--   the other side runs the same statements
-- test format: mysqltest
-- object:
--   base t1
-- base answer: 0 rows
-- equivalent answer: error: 1054 Unknown column 'a0.v0' in 'WHERE'
-- [base]
CREATE TABLE t1 (c_int INT);
-- [query]
SELECT CAST(1 AS SIGNED) FROM (SELECT CAST(1 AS SIGNED) AS v0, count(*) OVER () AS v2 FROM t1 AS a1) AS a0 WHERE (CAST(1 AS SIGNED) IN (SELECT CAST(1 AS SIGNED) FROM t1 AS a2 WHERE (CAST(1 AS SIGNED) = a0.v0)));
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_int INT);
-- [query]
PREPARE q FROM 'SELECT CAST(? AS SIGNED) FROM (SELECT CAST(? AS SIGNED) AS v0, count(*) OVER () AS v2 FROM t1 AS a1) AS a0 WHERE (CAST(? AS SIGNED) IN (SELECT CAST(? AS SIGNED) FROM t1 AS a2 WHERE (CAST(? AS SIGNED) = a0.v0)))';
SET @p0 = 0, @p1 = 0, @p2 = 0, @p3 = 0, @p4 = 0;
-- [may-fail]
EXECUTE q USING @p0, @p1, @p2, @p3, @p4;
SET @p0 = 1, @p1 = 1, @p2 = 1, @p3 = 1, @p4 = 1;
EXECUTE q USING @p0, @p1, @p2, @p3, @p4;
