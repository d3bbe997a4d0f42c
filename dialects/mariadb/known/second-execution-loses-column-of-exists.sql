-- eqgen finding, format 2
-- engine: mariadb
-- version: 10.11.19-MariaDB-0+deb12u1
-- kind: error
-- oracle: execution
-- what: the engine raises an error on the equivalent side
-- why: a valid prepared query is refused when it runs again: the rewrite of EXISTS has taken away the column that it sorts by
-- error: 1054 Unknown column '2' in 'ORDER BY'
-- builders: none
-- blame: exists_to_in (changes the equivalent answer)
-- plan: none
--   base:
--   * 1 | PRIMARY | a0 | ALL | NULL | NULL | NULL | NULL | 1 | Using where
--   * 2 | DEPENDENT SUBQUERY | a1 | ALL | NULL | NULL | NULL | NULL | 1 | Using where
--   equivalent: none
-- wrong side: equivalent
--   the other side runs the same statements
-- test format: mysqltest
-- object:
--   base t
-- base answer: 0 rows
-- equivalent answer: error: 1054 Unknown column '2' in 'ORDER BY'
-- [base]
CREATE TABLE t (c_int2 INT);
-- [query]
SELECT CAST(1 AS SIGNED) FROM t AS a0 WHERE ((EXISTS (SELECT CAST(1 AS SIGNED), a1.c_int2 FROM t AS a1 WHERE (a0.c_int2 = a1.c_int2) ORDER BY 2)) OR NULL);
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t (c_int2 INT);
-- [query]
PREPARE q FROM 'SELECT CAST(? AS SIGNED) FROM t AS a0 WHERE ((EXISTS (SELECT CAST(? AS SIGNED), a1.c_int2 FROM t AS a1 WHERE (a0.c_int2 = a1.c_int2) ORDER BY 2)) OR NULL)';
SET @p0 = 0, @p1 = 0;
-- [may-fail]
EXECUTE q USING @p0, @p1;
SET @p0 = 1, @p1 = 1;
EXECUTE q USING @p0, @p1;
