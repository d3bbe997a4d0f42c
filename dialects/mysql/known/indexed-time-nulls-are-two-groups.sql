-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 1 row on the plain tables and 2 on the equivalent side
-- why: NULLs are one group; with an index on a TIME column they are two
-- builders: index
-- blame: none
-- plan: the plans differ in the lines with a star
--   base:
--   * -> Table scan on <temporary>  (cost=2.17..3.44 rows=2)
--   *     -> Temporary table with deduplication  (cost=0.911..0.911 rows=2)
--   *         -> Table scan on t0  (cost=0.45 rows=2)
--   equivalent:
--   * -> Group (no aggregates)  (cost=0.911 rows=1.41)
--   *     -> Covering index scan on t0 using t0__1  (cost=0.45 rows=2)
-- suppresses: a wrong result that needs these parts and few others: NULL, TIME, index, several rows, sort
-- wrong side: unknown
--   the base side keeps its answer in 16 other ways
--   the equivalent side keeps its answer in 16 other ways
--   of 10 other objects, 9 give the base answer and 1 the equivalent one
-- test format: mysqltest
-- object:
--   index t0
--     base t0__base
-- base answer: 1 row
--     | NULL |
-- equivalent answer: 2 rows
--     | NULL |
--   * | NULL |
-- [base]
CREATE TABLE t0 (c_time TIME);
INSERT INTO t0 VALUES (NULL), (NULL);
-- [query]
SELECT t0.c_time FROM t0 GROUP BY t0.c_time;
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0 (c_time TIME);
INSERT INTO t0 VALUES (NULL), (NULL);
CREATE INDEX t0__1 ON t0 (c_time);
-- [query]
SELECT t0.c_time FROM t0 GROUP BY t0.c_time;
-- [experiment] eJztVE1v2kAQ/SvWXtJKKHIaWVBOpYmTVmpwBVRVVaFowWOzzbKG/Qggy/+9M2uIMUhVe+gtEoedXc97b2beUDLLZxIM6/8smeJLYH1mQ9Zh80K6pWrdzx+twEOH2d0K4+b7+tasJQaTzw8xBk9CpU20KGRKUHU89eiSW8BPMi4NdJgGYwtNaDeD8eRNGVbBYBzQ528xH9J8L/FDzc0SuwBNUmBr9zzBRe+614/e4++CVUjilBG5OiJRhR06KV/iDYh8genhZVSRJmWs5kJZopqSprkgMoU5hKeLDb0cqfBo+HR+NaUEyXega90zJ2SKivsMGwNbVP7MteCKxJfzitoHpLTEe+kQ6LobRlHYvYq60VXYjaJe1K2Op9JMoz688ycUT+3NNM+X4AspKWuB5BrUiZIZN9AScq4ibHH+ERkrppo9KAIYsG5V55iNsPMFpEmW1c3ssGWR+oFOEQPWTiAdkIR/yTMWVm1TjICnrJGw98Y4/hLfTAIbXtadCu5GyQOGwf0o+fY1+PijeSJDafDJB8wxSJhbfEiFsULh8eCewtmVs7UC2K70cdYIMkYGQpOLQrV3qtkkLOJ0tTAWKicfJcPYuzjTxfIYeogZKeu0lpVLwc0hkHwGcr+eNdb3T/EofhzG8W18y04GalyWiS0Nv0I5G9wqODQ714VbeYSSPcHutNd/VSEx2J2kjJIwKip6wZ89bE2zdig/2x3CQqM726y0SmIp9ha1XEivF62zxYUlK5IxRCb8trGjYSWqTt/g1vntJdNSR++ENs0ojeVak/HRWBVJELmgKu7jYTwaTHzXvK6XP5Mz376a7dVs/9FsXOfu5X/XF4oTSWa/0C7m8NVvYCCHWg==
