-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: for the key 1 both counts are 1, so the CASE gives 1; through the view it gives 0
-- builders: view
-- blame: derived_merge (changes the equivalent answer), subquery_to_derived (changes the equivalent answer)
-- plan: the plans differ in the lines with a star
--   base:
--     -> Table scan on <temporary>
--         -> Aggregate using temporary table
--   *         -> Table scan on a0  (cost=0.45 rows=2)
--         -> Select #2 (subquery in projection; dependent)
--             -> Aggregate: count(0)  (cost=0.58 rows=1)
--   *             -> Filter: (a0.c_int = a2.c_int)  (cost=0.35 rows=1)
--   *                 -> Table scan on a2  (cost=0.35 rows=2)
--   equivalent:
--     -> Table scan on <temporary>
--         -> Aggregate using temporary table
--   *         -> Table scan on t0__base  (cost=0.45 rows=2)
--         -> Select #2 (subquery in projection; dependent)
--             -> Aggregate: count(0)  (cost=0.58 rows=1)
--   *             -> Filter: (t0__base.c_int = t0__base.c_int)  (cost=0.35 rows=1)
--   *                 -> Table scan on t0__base  (cost=0.35 rows=2)
-- suppresses: a wrong result that needs these parts and few others: +, CASE, NULL, aggregate, derived table, equality, several rows, sort, subquery; one that is cured by a switch must be cured by derived_merge or subquery_to_derived
-- wrong side: equivalent
--   the base side keeps its answer in 21 other ways
--   the equivalent side keeps its answer in 18 other ways
--   the equivalent side gives the base answer with: every switch off; derived_merge off; subquery_to_derived off
-- test format: mysqltest
-- object:
--   view t0
--     base t0__base
-- base answer: 2 rows
--   * | 1 |
--     | 0 |
-- equivalent answer: 2 rows
--     | 0 |
--   * | 0 |
-- [base]
CREATE TABLE t0 (c_int INT);
INSERT INTO t0 VALUES (1), (NULL);
-- [query]
SELECT CASE (SELECT count(*) FROM t0 AS a2 WHERE (a0.c_int = a2.c_int)) WHEN ((count(*) = 1) + 0) THEN 1 ELSE 0 END FROM t0 AS a0 GROUP BY a0.c_int;
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0__base (c_int INT);
INSERT INTO t0__base VALUES (1), (NULL);
CREATE VIEW t0 AS SELECT c_int FROM t0__base;
-- [query]
SELECT CASE (SELECT count(*) FROM t0 AS a2 WHERE (a0.c_int = a2.c_int)) WHEN ((count(*) = 1) + 0) THEN 1 ELSE 0 END FROM t0 AS a0 GROUP BY a0.c_int;
-- [experiment] eJztWG2P4jYQ/iuRP0ELpyRLy95KK5XbzVEkLlSB6lRVaGWIE9wzCTjOsijKf++MQ0LYhVtWPal3Ep+I7fF4Xp55ZkRGFJ0JlpCbvzMS0SUjN0SZpEXmsUiX0cH+/IFHCo7UdgXLarvYTNYCvgfuBL6/8MivFotY+KhGL6dasaCKgUBARcJaRLJExRI13fXGk0Zm5kZvbIwHfde5b4IC5oc7+34rXiYD/eIjFSmsbKvT7Vxf/drp5q0TIu1K5joHC9Io4WFUsyCKlZsKUa03jIcLRW6szjszR4ujREkKfqIZU7R4zvGVCC6hQhlv8OSUhRbI1M70U/l0ijcF3TJZODdLufCZBIFHzjb6tuQU9NwQDC9De7NS5S+mbXc7Xdu+sq67783r9x0rr+esypX+tfWHSuxyA/MQSBoumfYpw7sLeF6y6JktM5qwV2wxD17+qmbwGb3WSkFBwlS6Ku4kG67mC+aPgqCIa4ssY1/nfQo62Drl8BxDE95yL1FsdYgdj1Gf7E1Q7Am9GjtD525iAAAdo7FbzOM0Uo2fmsZHb/TJUCaiktrG598dD4So+U6H0riFzeKz2cRD12g0qqu3htU0fjbMpjHBE8twhvCCaTju/YFa0+h7oz//MD78ZZSKsdAk00aWto+ZYHM88HmieASfJWLjVK1SVXjKnlayfuuOAt4gK7Fc1qp2DgFoxwFB9Aqt/K437HlVJetQYC1qlzIrLzzI7LzwIbvK0QuQpzLUkBv3PjmwPPKjS0alEgFSHgSChju8VOWmq22nruZ1OlunTG5f+pDMqaCynewFSl8Gbn/oPHijz5U/jWydN/fWnmuSWbcJDoqH/nNOemEoWQg0eCQxiJ12kbOdO71+33P6vYlTeVMC7IRDBfO+FmIsVS4U1rlmslZpwiM2APjmUQgrDfgH13HunXuS6/qOl3VnXLjlk9ZB+6CCU7SEIucIOmNi5+IRnc/oI0mDgD8h1eRg0mbBJDsDzvFyRSU7CWfdVm4Rx80TkD0I4IfRaFiLIBk67sAp+tcraPWYrikGPY7HEUZg302rHlrvVC8v2EcuIJmFMk5XOn4Z+cK2ZbjUVjuc4VYOqsmCPmqpgg7XKeQi2JbLWAKxv1Ai+JLv2F1RLnTwgXWfoO0hiyOn8oDrVkVqWB9FO3hBw9c9EPke4fGRy2RfCYmiUmLPAE7O674fz+UsjkVbxe2CBL+STyTWWjZ10s6rA/t48r5zbP1vrPGcBQ9pY2/gkMM2Fc9HwOJ1C1E8fYv4uaJmUR8le1nfjr3Mb8NeRekdqd+38sYPWO9oAg85OtF3XMcDQGLQtF3VDP5ixLvMZZe57DKXXeayy1x2mcu+e2xd5rLLXPbD1fu5cxmgK63+zdOOQkJGs3+guyal1L+aFOgb
