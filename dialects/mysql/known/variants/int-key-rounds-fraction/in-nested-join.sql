-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 2 rows on the plain tables and 4 on the equivalent side
-- why: 3 is not 2.50; the lookup on the stored view's key rounds it and does not test again
-- builders: limit-fence
-- blame: none
-- plan: the plans differ in the lines with a star
--   base:
--   * -> Left hash join (no condition)  (cost=1.93 rows=8)
--         -> Table scan on a0  (cost=0.45 rows=2)
--   *     -> Hash
--   *         -> Filter: (a3.c_int = 2.50)  (cost=0.875 rows=4)
--   *             -> Inner hash join (no condition)  (cost=0.875 rows=4)
--                     -> Table scan on a3  (cost=0.113 rows=2)
--   *                 -> Hash
--                         -> Table scan on a4  (cost=0.225 rows=2)
--   equivalent:
--   * -> Nested loop left join  (cost=4.74 rows=8)
--         -> Table scan on a  (cost=2.17..3.44 rows=2)
--   *         -> Materialize  (cost=0.911..0.911 rows=2)
--   *             -> Limit: 100000000 row(s)  (cost=0.45 rows=2)
--   *                 -> Table scan on t__base  (cost=0.45 rows=2)
--   *     -> Nested loop inner join  (cost=4.14 rows=4)
--   *         -> Covering index lookup on a using <auto_key0> (c_int = 2.50)  (cost=1.21..1.21 rows=1)
--   *             -> Materialize  (cost=0.911..0.911 rows=2)
--   *                 -> Limit: 100000000 row(s)  (cost=0.45 rows=2)
--   *                     -> Table scan on t__base  (cost=0.45 rows=2)
--             -> Table scan on a  (cost=2.17..3.44 rows=2)
--   *             -> Materialize  (cost=0.911..0.911 rows=2)
--   *                 -> Limit: 100000000 row(s)  (cost=0.45 rows=2)
--   *                     -> Table scan on t__base  (cost=0.45 rows=2)
-- suppresses: a wrong result that needs these parts and few others: LIMIT, derived table, equality, index, join, nested join, outer join, rows added, several rows, three tables
-- wrong side: equivalent
--   the base side keeps its answer in 20 other ways
--   the equivalent side keeps its answer in 19 other ways
--   the equivalent side gives the base answer with: identity hidden-test
-- test format: mysqltest
-- object:
--   limit-fence t
--     base t__base
-- base answer: 2 rows
--   * | NULL |
--   * | NULL |
-- equivalent answer: 4 rows
--   * | 3 |
--   * | 3 |
--   * | 3 |
--   * | 3 |
-- [base]
CREATE TABLE t (c_int INT);
INSERT INTO t VALUES (3), (1);
-- [query]
SELECT a3.c_int FROM t AS a0 LEFT JOIN (t AS a4 JOIN t AS a3 ON (a3.c_int = 2.50)) ON TRUE;
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t__base (c_int INT);
INSERT INTO t__base VALUES (3), (1);
CREATE VIEW t AS SELECT c_int FROM (SELECT c_int FROM t__base  LIMIT 100000000) a;
-- [query]
SELECT a3.c_int FROM t AS a0 LEFT JOIN (t AS a4 JOIN t AS a3 ON (a3.c_int = 2.50)) ON TRUE;
-- [experiment] eJztVltv2jAU/iuRn1YJqtDQq1RpjKYdFU0mYNrDhCpDTsCrSajtFBDKf985TgmXjm5V36a+5djn8p3b5yyZ4QMJml38XLKET4BdMMMqbJjKbJJsHQ/vRUJXZjFFsTwuDvWjxO9W0MPvB5FEpTBOZURurNi3jiU3gAoxlxoqTIE2qSJPzUa392np5k6j63RbN4F/dYAOIBo9w/tcRGYtG/GJywylo1r9tH7mndRP88oelWqpc5YjgizRYpRsIEhSE2RSlvIMxGhs2EWtfujmhDjRRnHMk2D0CfFQUJQEjcihSmd0sw+hhzr77mp5v08uJF+AKrIcZEJGoFBTiokw1RiSIVgLJTjaXjAqNxD+ZZlh/bR2UjvxvPr5We3cOz52z4/yzSaWzRveRzCkPsSKjyZgc1qS6hijKkh2IAy4/ltsdyvQq54xVUrWOkUHGkw2LWz0TJjhGKIwjou6VtgkjWzf++gDHjOB4YAgvMVOG5huz04HeMTWEAzMKauu3/abPYd7h7ZOznUnvHMMzSF3nbZ/3XNuw1bgfCqO6oVUCJ4T4kVpeekcHR67Bwd02ut892lfFNhYKwhdkDCkXkRCG5Hg52rw0sxMM1MAhvlUbVp1IGY0erg8IsViMu6Va1ouJ6a8s6woimSEB0EY+Cy37Uknm45vU5GgooTYbB4H6CdilU1O4FJwTZFd0ucDkM80UET48dXv+PeB71/5V2xnJnQWx2JO85MjxnQKiuPSo1wWl5Ir1u5d0Op/hNbo/jOgfVheC+q9tx7JZqQmRy7CPqVqsk2zVRz2cRX3V0w4aahU2nlqNtqNTsnBlkEvnWUtJ/bkalSyb4Vd+c3WXaPNLImZTBEc9iUM2xRP8kK1Gd59a3T8LmmVVOhaKnz29uapXBu0hcFSy/UrsYK0gk/rg3OKwTJt62gXebtCL5w8p1B4sGu3Yz8bg4IVQ4xUmk3t3ZI9wGLVErOw5VzSUU4OxvzJahVWjxn2O16sxFQhQ75wYim7oEnDhbQNRvqa4/tBdEjkJGJhqZ5tMECYFOYzTMc+JkSctKjXQuk1P2jDlSLyxZyoKDikgsp84wd+p9GzY2ZxlY/bC+78ILwPwvsgvA/C+48JD3uWlf+fRAAaByoc/EIO0iut3wy1DKY=
