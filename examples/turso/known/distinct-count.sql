-- eqgen finding, format 2
-- engine: turso
-- version: 0.8.4
-- kind: error
-- oracle: object
-- what: the engine raises an error on both sides
-- why: a valid query on an empty table reports a corrupt database
-- error: Corrupt database: Reference to undefined or unresolved label in HashDistinct: 5
-- builders: none
-- blame: none
-- plan: none
-- object:
--   base t
-- base answer: internal: Corrupt database: Reference to undefined or unresolved label in HashDistinct: 5
-- equivalent answer: internal: Corrupt database: Reference to undefined or unresolved label in HashDistinct: 5
-- [base]
CREATE TABLE t (c_int INTEGER);
-- [query]
SELECT DISTINCT count(*) FROM t;
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t (c_int INTEGER);
-- [query]
SELECT DISTINCT count(*) FROM t;
