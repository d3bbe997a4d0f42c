-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: error
-- oracle: object
-- what: a statement fails on the equivalent side: 1064 You have an error in your SQL syntax; check the manual that corresponds to your MySQL server version for the right syntax to use near '<nop>((`eqgen`.`t`.`c_int2` <> 1))' at line 1
-- why: the query is valid; the syntax error is in the text that the optimiser writes when it pushes the condition
-- error: 1064 You have an error in your SQL syntax; check the manual that corresponds to your MySQL server version for the right syntax to use near '<nop>((`eqgen`.`t`.`c_int2` <> 1))' at line 1
-- builders: union-empty
-- blame: derived_condition_pushdown (changes the equivalent answer)
-- plan: the engine shows no plan for one side or both
--   base:
--   * -> Filter: <nop>((t.c_int2 <> 1))  (cost=0.35 rows=1)
--   *     -> Table scan on t  (cost=0.35 rows=1)
--   equivalent: none
-- suppresses: the same error that needs these parts and few others: ANY, derived table, inequality, set operation, subquery; one that is cured by a switch must be cured by derived_condition_pushdown
-- wrong side: equivalent
--   the other side runs the same statements without an error
-- test format: mysqltest
-- object:
--   union-empty t
--     base t__base
-- base answer: 0 rows
-- equivalent answer: error: 1064 You have an error in your SQL syntax; check the manual that corresponds to your MySQL server version for the right syntax to use near '<nop>((`eqgen`.`t`.`c_int2` <> 1))' at line 1
-- [base]
CREATE TABLE t (c_int2 INT);
-- [query]
SELECT 1 FROM t WHERE (t.c_int2 <> ANY (SELECT 1));
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t__base (c_int2 INT);
CREATE TABLE t__1 (c_int2 INT);
CREATE VIEW t AS SELECT c_int2 FROM t__base UNION ALL SELECT c_int2 FROM t__1;
-- [query]
SELECT 1 FROM t WHERE (t.c_int2 <> ANY (SELECT 1));
-- [experiment] eJztVm1v2jAQ/iuRP7USnaBlwNA0jbZpV4kGDaimaqoqQ5zg1TjglwKK8t9354Tw1n3ot27rF+RzfOfn7rl7TEoMHQmmSftnSiSdMtImhlTIOBF2Kne2x49cmlP4ZlYzsMt92IVNPRewvgmGsH7iMiyNSSJCjOPMBxdZUMPgQESFZhWimDaJwkgXncHwKK1mXmfgDW6uA//yGAKwMC7wfc1vJjfuxmcqLFintXqz3jpr1JtZ5Q9HTsozrQwQWKl5LLcQyMQEVojSXjAeTwxp1+ofqhkiltooCnkijAdEPOZ4iwQnDKiShfuCa0FXTOVwR5aLkClAYyVP5AmbzszKoVKcAr42Gfhd/2LopReZd9Xv3Xqpzry74KYXeJ1u1zv46gJkWGyG6NMyv2ar9alZbzbq9bOzZqPRqjU/ZtscbrhzC6QhUjSeMpdSSmb4kzNYQ4IVcwSvi9nlhikq9pldO8BVieIxl2Bd+4Hf7wz9S5IhgglUQDG5V44R1WynDocpVXfw7+HdjfyAvP+lwV3LuKBIADN2lvvoBTfjCQt7UZS3WYVMk5DlXQYjMbccrmMI4TV+2rDZ7ij1GQ3JBoJhy62+rOV9Z7wf3/y+7x2ZD3kfeZ+/eJ3g3jtanzs+fqFrBkywMU5hyLXhEpbr+UqsmVmTA2HLmXpdrxWy81wlbs1lDJZD+Bj4/iW2nqt6Mt2OG4BXSCrbGkcFp7pYCzpiohC1FyLuUaptFPEl0o9dvpgwtZu5Hc0tUzjrUaKmW1o5t9A2POIOikqEO313/v3O79+XWToJXJc4nWeuulTFbpIHnVufOA0yViEect7rdfEmQeMCXqlfDadfhes26RFez0CHQZd2FH+j81jEPIu3y2kiGdkQkPd7rBI7cwFS8sRWa8bMyhU7xa0MnSb02Z3KvYAYwaPV2kwUzPtBEMGnvBh6Q7lw/MMwLuFxcDIKo4bcovyTrRr1ZEELJO9eCpQBzOWKK72poDZUKZQSGFVsq38jkRffhgJX+QQfSNq7Dr3r0LsOvYHx/e90CJrUlv/WkGwNLdEb/YJ20+tTvwGV5TmK
