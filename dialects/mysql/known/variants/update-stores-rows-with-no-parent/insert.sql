-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: error
-- oracle: write
-- what: a statement fails on the plain tables: 1452 Cannot add or update a child row: a foreign key constraint fails (`eqgen`.`t2`, CONSTRAINT `t2_ibfk_1` FOREIGN KEY (`parent`) REFERENCES `t0` (`id`) ON DELETE SET NULL ON UPDATE SET NULL)
-- why: no parent has this key, yet with an index that starts with the column the row is accepted
-- error: 1452 Cannot add or update a child row: a foreign key constraint fails (`eqgen`.`t2`, CONSTRAINT `t2_ibfk_1` FOREIGN KEY (`parent`) REFERENCES `t0` (`id`) ON DELETE SET NULL ON UPDATE SET NULL)
-- builders: compound-index
-- blame: none
-- wrong side: base
--   The base side ran 1 more time, each with an optimisation off or its query rewritten. It gave the other side's answer with a SELECT in the place of the write.
--   The equivalent side ran 16 more times, each with an optimisation off or its query rewritten. Its answer never changed.
-- test format: mysqltest
-- object:
--   base t0
--   compound-index t2
--     base t2__base
-- base answer: error: 1452 Cannot add or update a child row: a foreign key constraint fails (`eqgen`.`t2`, CONSTRAINT `t2_ibfk_1` FOREIGN KEY (`parent`) REFERENCES `t0` (`id`) ON DELETE SET NULL ON UPDATE SET NULL)
-- equivalent answer: 1 row
--     | 1 |
-- [base]
CREATE TABLE t0 (id BIGINT PRIMARY KEY);
CREATE TABLE t2 (parent BIGINT, FOREIGN KEY (parent) REFERENCES t0 (id) ON DELETE SET NULL ON UPDATE SET NULL, c_int INT);
-- [query]
INSERT INTO t2 (parent) VALUES (1);
SELECT row_count();
-- [reset]
DROP TABLE t2;
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0 (id BIGINT PRIMARY KEY);
CREATE TABLE t2 (parent BIGINT, FOREIGN KEY (parent) REFERENCES t0 (id) ON DELETE SET NULL ON UPDATE SET NULL, c_int INT);
CREATE INDEX t2__1 ON t2 (parent, c_int);
-- [query]
INSERT INTO t2 (parent) VALUES (1);
SELECT row_count();
