-- eqgen finding, format 2
-- engine: mariadb
-- version: 10.11.19-MariaDB-0+deb12u1
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 1 row on the plain tables and 2 on the equivalent side
-- why: only the NULL group passes HAVING; over a view both do
-- builders: view
-- blame: none
-- plan: both sides have the same plan, apart from names
--   base:
--     1 | PRIMARY | t2 | ALL | NULL | NULL | NULL | NULL | 2 | Using temporary; Using filesort
--     2 | DEPENDENT SUBQUERY | NULL | NULL | NULL | NULL | NULL | NULL | NULL | No tables used
--   equivalent:
--     1 | PRIMARY | t2__base | ALL | NULL | NULL | NULL | NULL | 2 | Using temporary; Using filesort
--     2 | DEPENDENT SUBQUERY | NULL | NULL | NULL | NULL | NULL | NULL | NULL | No tables used
-- suppresses: a wrong result that needs these parts and few others: HAVING, IS NULL, NULL, derived table, rows added, several rows, sort, subquery
-- wrong side: equivalent
--   the base side keeps its answer in 26 other ways
--   the equivalent side gives the base answer with: the groups and aggregates computed by definition
--   the equivalent side keeps its answer in 25 other ways
-- test format: mysqltest
-- object:
--   view t2
--     base t2__base
-- base answer: 1 row
--     | NULL |
-- equivalent answer: 2 rows
--     | NULL |
--   * | 1    |
-- [base]
CREATE TABLE t2 (c_int2 INT);
INSERT INTO t2 VALUES (1), (NULL);
-- [query]
SELECT t2.c_int2 FROM t2 GROUP BY t2.c_int2 HAVING ((SELECT t2.c_int2) IS NULL);
-- [reset]
DROP TABLE t2;
-- [equivalent]
CREATE TABLE t2__base (c_int2 INT);
INSERT INTO t2__base VALUES (1), (NULL);
CREATE VIEW t2 AS SELECT c_int2 FROM t2__base;
-- [query]
SELECT t2.c_int2 FROM t2 GROUP BY t2.c_int2 HAVING ((SELECT t2.c_int2) IS NULL);
-- [experiment] eJztVk1v2kAQ/SvWnhIJKkMhoZzqEIcgEbvCpFVVoWjBa9hmscnuOoCQ/3tn1tgxtPnooafmhPdj3rzxm3lmRzSdCqZI98eOxHTJSJfoJqmRWSLSZXywP7vjsTnT2xWsy33YhU31IOB54I3h+Z7HYblYJCJEHLOcGGRBNYMLERWK1YhkSicSkXpOMD7Z2ZnlBFYw6Hvu5SkAsHC+J/g5z0wGJuMjFSmsmo3Weavz8ax1ntWeuVIv73QyYJDGis/jCoM40V4qRLleMz5faNJttD7YGTKOlZYU6kQaE2Q845glhiAElMkaT55j2IA7lTOTKptMMFLQLZN5cdOUi5BJuPDI2dpES04Bp0vw9TLkuysgP7Wbtm2ftZvtTqNj263WWVbVDLRSSwpparlqxS+qd48iRJLOl8wUtMPIBeSWLD4iMqWKvULEPsj7IvIE9fl34OZ9GlAAUEynqzxGrbmeLVjoR1GuWI0sk9B0FDAi7CHlkI4hhb+JU5qtDrtyxGhInihotsGqAnfo9saWbn7IFbCuRv4NLK3+yL/9Yl18rxxdO18HXt86OTkOOrUGgeXdDoc4D1oyk6DIGzDBZihxyJXmMTwWfZykepXqnCXbrGQ1asQigp0Ms8iT+HDsn4YdCj2efljzeI597HsuyYwqybIK7UFESGoHfkIFp6pYCDplYu8gOda3a3fk3nmue+lekiPRVRpFfIMNkgGd9YJJVggyl0m6Mgg7cs+2x3q8qULMoLcCI3aIkWHRC/q4hy3Qevk4RYlcVr1P1ZEJ5kkMRNBzhs6o9EPjZhXtqJyb+QycG5cYJ9GpxELJhe8PEV/Q/MbQ9QZu7pilHRk32kO8yiyuJ+u4rormeIbfvtOA5sv0zE6F3pUzGAaw4bnBODgk2f4TybeKkeFsPaTQLtG2UDmR4BiHKqN18iXf24amXJj+gHHegFOjPeCw8ogbdyWV4fDjPHwN3yhj22gk2MFXXKqn0VGaSolmBMOeIQU+50i073ruyBmbLjW8ys/Ib17ybgDvBvBuAP+VAUDVafn/xDQWaOFPf4ICqrj1C1WDmvQ=
