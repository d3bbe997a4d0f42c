-- eqgen finding, format 2
-- engine: postgres
-- version: 18.6
-- kind: error
-- oracle: object
-- what: a statement fails on the equivalent side: XX000 SubPlan found with no parent plan
-- why: a valid query raises an internal error when a partition key is compared with a value that holds a subquery
-- error: XX000 SubPlan found with no parent plan
-- builders: postgres-ordered-partition
-- blame: partition_pruning (changes the equivalent answer)
-- plan: the engine shows no plan for one side or both
--   base:
--   * Seq Scan on t a2
--   *   Filter: (((ANY NULL::boolean))::integer = c_int)
--   *   SubPlan 1
--   *     ->  Materialize
--   *           ->  Seq Scan on t a1
--   equivalent: none
-- suppresses: the same error that needs these parts and few others: CAST, IN, MAXVALUE, MINVALUE, NULL, PARTITION, RANGE, derived table, equality, index, join, sort, subquery; one that is cured by a switch must be cured by partition_pruning
-- wrong side: equivalent
--   a crash or an internal error is always a bug
-- test format: pg-regress
-- object:
--   postgres-ordered-partition t
--     base t__base
-- base answer: 0 rows
-- equivalent answer: internal: XX000 SubPlan found with no parent plan
-- [base]
CREATE TABLE t (c_int INTEGER);
-- [query]
SELECT 1 FROM (SELECT CAST((NULL IN (SELECT 1 FROM t AS a1)) AS INTEGER) AS v0) AS a0 JOIN t AS a2 ON (a0.v0 = a2.c_int);
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t__base (c_int INTEGER);
CREATE TABLE t (c_int INTEGER) PARTITION BY RANGE (c_int);
CREATE TABLE t__1 PARTITION OF t FOR VALUES FROM (MINVALUE) TO (2);
CREATE TABLE t__2 PARTITION OF t FOR VALUES FROM (2) TO (MAXVALUE);
CREATE INDEX ON t (c_int);
INSERT INTO t SELECT * FROM t__base;
-- [query]
SELECT 1 FROM (SELECT CAST((NULL IN (SELECT 1 FROM t AS a1)) AS INTEGER) AS v0) AS a0 JOIN t AS a2 ON (a0.v0 = a2.c_int);
-- [experiment] eJztWFFvGjkQ/ivIT4kE0cKhQCJVKk22vVQUVEhUVaeoMuws+GrWYHtJENr/3hl7d7MJyaVt7h4u4om1dzzzzcznb0dsmeUTCYad/rVlCV8AO2WW1dlUyXSR3NuefhMJvbKbJS7Lbb9pVhKfLwaX4YdwhOvvIon8Bi7mSkbkyi2vnXPJLaBBzKWBOtNgrNLk7aw3vjzYBlmtN67l3g7RA0SzHONbH55duLBrLlNctZrtTrv7x3G7k9WfMGmUNt0MIaSJEbOkAiFRdpBKWa5vQMzmlp0220dBRpATYzXHZAnGNUGeCoqS4CFyqNWNe0PPkm9Ae7iTVMgINKJZKmNnmGhDadyAqLHk2gorVOJAasER7imjWgLh2pbIj09anSDodrvtznGnc9I+aXpERYfyzmDgWPPZAhzGLZnMMbiG5AGSCTfwTMz7Af7RM2ZMOTun6MCATZf+jLkRdjqHaBjHvk51tlAR+DJhT1epwHBAEH7lnLGwvM+FEfCI3UGwcEtZjcN+eHZZa9bej4afagf50hHsYHDV7yO/yt3cyBLtePPwsEo/el4H7ocHtY9DPObtWrUheuDB0TqovcHlkesD0dVqcEgKgGOQMCUyRsJYkeBjQTOV2mVqfTpwu9TVU31hQXP58Db5q9ZkWIr8Cq4D5p5FMsPVlz/DUfhtEIbn4TnLXO/Uour3oxLEOQmxrW6fgxZroEKuUtCbl+M/45LAx0ovKnoxUUo2rGp43dBKugBnvX5vVCb3hApwPXN8fzcc9pm7gzbVxNC8MrHks5yvxfVtudubH6wklE58kjvwRNIwdy8LeFfvPl+Fo68lQAeO+LNdZYdVaOPep/A+NAf2UWzNJ8Dt9L03uItMzHVd/Zea9F+RbICnIlavflO4FJwqwpvEPj4Bmdf9EZcP5MekcSxuSaoyRHQzBw2FNMy0SpfOw5Z9h01xwG5c57a0lVEac752Vv7UKkU08aZYOk3ecSLFQuT6aLmQLjzq1i1+CEgHSZVELJzUs0rdh0neZyyo+yqQYlJ93gtt7rpiLNeaVBdVLcuuf7/SKgH2OqtS4UzgOOO5Wti+hENqia5w6CA9REmnu+5v5c9RuPVCCuNX/1mlnKoFzgjwpEo6EXpT2zazHQWqPy9ErB8OLkI/kJWK9LggjSAmEID1p3El74bPzvO1OnbtWreq1n5YcXxPjSub+6q/SvYq5JSgpD+Eg3DUu3SsyOe//MzOILSfXvbTy3562U8v/yel208v++llP728Nvb+3PSC9U7Lf4bohhvs/3DyN6q5Kax+AEZXcFw=
