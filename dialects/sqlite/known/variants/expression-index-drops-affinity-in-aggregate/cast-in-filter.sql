-- eqgen finding, format 2
-- engine: sqlite
-- version: 3.54.1
-- kind: wrong-rows
-- oracle: object
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: the cast gives the column numeric affinity in the comparison, so the filter is true; read from the index it has none
-- builders: expression-index
-- blame: none
-- wrong side: equivalent
--   The base side ran 5 more times, each with an optimisation off or its query rewritten. Its answer never changed.
--   The equivalent side ran 5 more times, each with an optimisation off or its query rewritten. It gave the other side's answer with the groups and aggregates computed by definition.
-- test format: tcl
-- object:
--   expression-index t1
--     base t1__base
-- base answer: 1 row
--   * | 100 |
-- equivalent answer: 1 row
--   * | NULL |
-- [base]
CREATE TABLE t1 (c_anycase COLLATE NOCASE);
INSERT INTO t1 VALUES ('100');
-- [query]
SELECT max(CAST(t1.c_anycase AS INTEGER)) FILTER (WHERE (CAST(t1.c_anycase AS INTEGER) = t1.c_anycase)) FROM t1 GROUP BY t1.c_anycase;
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_anycase COLLATE NOCASE);
INSERT INTO t1 VALUES ('100');
CREATE INDEX t1__1 ON t1 (c_anycase, (CAST(c_anycase AS INTEGER)));
-- [query]
SELECT max(CAST(t1.c_anycase AS INTEGER)) FILTER (WHERE (CAST(t1.c_anycase AS INTEGER) = t1.c_anycase)) FROM t1 GROUP BY t1.c_anycase;
