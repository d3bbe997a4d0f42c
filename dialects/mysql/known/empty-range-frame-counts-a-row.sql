-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: the frame starts after its end, so the count is 0; the plain table gives 1
-- builders: union-empty
-- blame: derived_condition_pushdown (changes the equivalent answer)
-- plan: the plans differ in the lines with a star
--   base:
--   * -> Group (no aggregates)  (cost=0.58 rows=1)
--         -> Filter: (t2.c_int = 1)  (cost=0.35 rows=1)
--             -> Table scan on t2  (cost=0.35 rows=1)
--   equivalent:
--   * -> Window aggregate with buffering: count(0) OVER (ORDER BY t2.c_int RANGE BETWEEN 3 FOLLOWING AND 0 FOLLOWING)
--   *     -> Sort: t2.c_int
--   *         -> Table scan on <temporary>  (cost=5.41..6.67 rows=2)
--   *             -> Temporary table with deduplication  (cost=4.15..4.15 rows=2)
--                     -> Table scan on t2  (cost=2.42..3.69 rows=2)
--   *                     -> Union all materialize  (cost=1.16..1.16 rows=2)
--                             -> Filter: (t2__base.c_int = 1)  (cost=0.35 rows=1)
--                                 -> Table scan on t2__base  (cost=0.35 rows=1)
--                             -> Filter: (t2__1.c_int = 1)  (cost=0.35 rows=1)
--                                 -> Table scan on t2__1  (cost=0.35 rows=1)
-- suppresses: a wrong result that needs these parts and few others: aggregate, derived table, equality, frame, set operation, sort, window; one that is cured by a switch must be cured by derived_condition_pushdown
-- wrong side: unknown
--   the base side keeps its answer in 20 other ways
--   the base side gives the equivalent answer with: the rows of FROM and WHERE stored first; the WHERE clause evaluated in the select list; identity hidden-test; identity mirrored-comparison
--   the equivalent side keeps its answer in 21 other ways
--   the equivalent side gives the base answer with: the rows of FROM stored first; every switch off; derived_condition_pushdown off
-- test format: mysqltest
-- object:
--   union-empty t2
--     base t2__base
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 1 row
--   * | 0 |
-- [base]
CREATE TABLE t2 (c_int INT);
INSERT INTO t2 VALUES (1);
-- [query]
SELECT count(*) OVER (ORDER BY t2.c_int RANGE BETWEEN 3 FOLLOWING AND 0 FOLLOWING) FROM t2 WHERE (t2.c_int = 1) GROUP BY t2.c_int;
-- [reset]
DROP TABLE t2;
-- [equivalent]
CREATE TABLE t2__base (c_int INT);
INSERT INTO t2__base VALUES (1);
CREATE TABLE t2__1 (c_int INT);
CREATE VIEW t2 AS SELECT c_int FROM t2__base UNION ALL SELECT c_int FROM t2__1;
-- [query]
SELECT count(*) OVER (ORDER BY t2.c_int RANGE BETWEEN 3 FOLLOWING AND 0 FOLLOWING) FROM t2 WHERE (t2.c_int = 1) GROUP BY t2.c_int;
-- [experiment] eJztVm1v4jgQ/iuWP7UnugLa7ZZKK10KLofEJqvAXnU6ocoQJ/hqEmo7S9ko//1mHAih3T3dnnTf+ET8MjPPzDzzmIJaPlfC0Ns/C5rylaC31HZpiy4yla/So/3Fo0wtHNntGpb1drVpnhV8j/wpfD/JNKoXy0xF6MYtZ86x4lbAhZgrI1pUC2MzjZ763mR6VrRL4k3IZDT02eAcHIgo2eH7tYpMRy7iV65yWHU7Vx+ubi6vrz6UrR9cuajv3JSAIE+NTNIGgjSzfq5Uvd4ImSwtve1cvWuXiDg1VnPIE2HMEPFCYpQUjNChzjZ48iOEnXI2w2uKb4WuMpnnUkVCw808lVl6IVZru3UWWnKwvaUTNmb9KSn6JbkPg0+kMCX54o8Cn3jjMXlz6hyU2AeBiRWH6nSvuze9993e9WWv+/6m1+mVzebWTV08WplusfNP2KVY82QlXMYFGiwBrxbpK/BzbsQR6rcA2kfh/tHzDBv4/zl3PXBOwYERNl9XNmYj7WIpoiCOq5a26CqLHOUAERXPuYRwAiH8jJ2xYn1M21DwiB4gWPHSaPQiy1N79ss5CX5nITkLwgH83P1BbPedaxEJPX/IyB2bPjDmk0tyH4zHwcPIHxLPH5D2YX1eUcJ2ycNvLGTkrHbxkXTOyTAMvnxuesaJ1sJB2iOdCCUWeBBJA7SAz/1oZLld57bKS7ysddPqAcY+24BVnIMJ0Lp56CWJFgkMPp5netUQEJf6BYcBxFFS7vZwGLKhN2W1suzrAxtcJ/Ug2lxj73daEyu+P6pnuO1m+GATS2WRX254wftaLBBL1RXk2JoDY+xSGPkNyWZ1LtymlVVO6CTTjqPfKUIoYkxDgMa52001rTW0xMqCiuyuICm2nzOzC4ARy4rMrj7/uvO0BMe1WEfZgrqlTBPsDpLh0WdswAa0cp+tmsh9MIxo6+gV4Epys18oPhdq17fv+Hw1iiaPY/mC2SGqzVLoI4r1q36/ocIKy38gwqTvjb2wZoF7HT6SolM2iEAn3ickivs5YsVdEIwbtKBj5o9Y9QzV/GjS46fbeDAYS2AVV69fvwp2BwoOURKd5WtXuYI+ie1/iYiFtVtXmgJdlMilJf/qvFYi9JxD1+LtfumoehwU3yK5kjtNtVwq1ybQuhd451A7UclkLN1zRRs6EOz4v3GjvlNZJNK91OagEsZyrXF4QAlLhCATiUkMmc9CmGoki8NVP8JvhPakjid1PKnjSR1P6lipI/Qgr//ZukSBE8H8LxgTs7/1N4AIWRU=
