-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: error
-- oracle: execution
-- what: a statement fails on the plain tables: 1054 Unknown column 't1.c_txt2' in 'having clause'
-- why: the column is a GROUP BY key, which HAVING may name; it is called unknown only when its derived table is merged
-- error: 1054 Unknown column 't1.c_txt2' in 'having clause'
-- builders: none
-- blame: derived_merge (changes the base answer)
-- wrong side: base
--   The other side runs the same statements without an error.
-- test format: mysqltest
-- object:
--   base t1
-- base answer: error: 1054 Unknown column 't1.c_txt2' in 'having clause'
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t1 (c_txt2 VARCHAR(40) COLLATE utf8mb4_0900_bin);
-- [query]
SELECT 1 FROM (SELECT 1 AS c_txt2 FROM t1) AS t1 GROUP BY t1.c_txt2 HAVING t1.c_txt2;
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_txt2 VARCHAR(40) COLLATE utf8mb4_0900_bin);
SET optimizer_switch = 'derived_merge=off';
-- [query]
SELECT 1 FROM (SELECT 1 AS c_txt2 FROM t1) AS t1 GROUP BY t1.c_txt2 HAVING t1.c_txt2;
