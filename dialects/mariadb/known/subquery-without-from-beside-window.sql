-- eqgen finding, format 2
-- engine: mariadb
-- version: 10.11.19-MariaDB-0+deb12u1
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 1 row on the plain tables and 0 on the equivalent side
-- why: the row passes the filter; over a view, and beside a window function, it is lost
-- builders: view
-- blame: none
-- plan: both sides have the same plan, apart from names
--   base:
--     1 | PRIMARY | t1 | ALL | NULL | NULL | NULL | NULL | 1 | Using where; Using temporary
--     2 | DEPENDENT SUBQUERY | NULL | NULL | NULL | NULL | NULL | NULL | NULL | No tables used
--   equivalent:
--     1 | PRIMARY | t1__base | ALL | NULL | NULL | NULL | NULL | 1 | Using where; Using temporary
--     2 | DEPENDENT SUBQUERY | NULL | NULL | NULL | NULL | NULL | NULL | NULL | No tables used
-- suppresses: a wrong result that needs these parts and few others: LAST_VALUE, derived table, equality, rows lost, sort, subquery, window
-- wrong side: equivalent
--   the base side keeps its answer in 32 other ways
--   the equivalent side gives the base answer with: the window functions computed by definition; the rows of FROM stored first; the rows of FROM and WHERE stored first; the WHERE clause evaluated in the select list
--   the equivalent side keeps its answer in 28 other ways
-- test format: mysqltest
-- object:
--   view t1
--     base t1__base
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t1 (c_int INT);
INSERT INTO t1 VALUES (1);
-- [query]
SELECT last_value(t1.c_int) OVER (ORDER BY t1.c_int) FROM t1 WHERE ((SELECT t1.c_int) = 1);
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1__base (c_int INT);
INSERT INTO t1__base VALUES (1);
CREATE VIEW t1 AS SELECT c_int FROM t1__base;
-- [query]
SELECT last_value(t1.c_int) OVER (ORDER BY t1.c_int) FROM t1 WHERE ((SELECT t1.c_int) = 1);
-- [experiment] eJztVm1v4jgQ/iuRP7ESXTXAtVWllS5b0j0kNlkRtNXphCpDnOCrSajtlLIo/31n7CSElt7darX3iS/EL+PxMzPPPGZHNJ0Lpsj1XzuS0RUj10S7pEsWuShW2cH64p5nGrb0dg3TZtkuqkcB41EwhfEDz+JmssxFjG7MdGYcC6oZGCRUKNYlkimdS/R040XTzu68dLzIiUafAn/4DhywOK3w/W5vJiNz4xMVBcx67uBycNW/GFyW3TdMzhqbqxIQFJniadZCkOU6KIRo5hvG06Um1+7g/XmJiDOlJYU4EcYMES843pLBIXQo8w3uvIXQLWczNBN0y6SNZF5wETMJlk+cbYyp5BQOXRPMJUNwu/r8Vb/X7w0u3Ev46V1duP1e2a4PecBy3ceQVDOY87T+9szAFsha9LAEiaTpiplwduhqCWAky14gm1PF/gXZ+QGQf/Q8w+r8OucmwcYpOFBMF2t7Rm24XixZHCaJrVeXrPLY8AkQEfZYcLiOIYQfOac0Wx9ycsJoTPYQNHvGqCJ/7N9MHUGVvjdhdbT73lTknRN+9SdOJ5wM4fPxT2e/cTsJP8PUufvDn/hOp1M52Rt8cFxsDC2ZuauGEDHBFljqmCvNMxjWhM4LvS60Bcye17J96g6aNUcKJgUc4XnW3vTSVLLUMivJ5arV9tiWZ7ZU2AHC+BoFw/CuUYNW2NDVCJnK1FA28j77xHSSLiTW167AJYJaiy9hNJqOwsAbo13dkbYhKy/t5CcIgoGwmADaEtYIFzIk4UIj/0znAsw1W2BItmrIwTUFRuklU/wbklHLgplFza1n5EYuDYeP5PK/4cACgYRUJkia7ZdcVRfgjaUlu0kzKcG+SvlTn5gxz1JMNtLjPvD9oT+0wcl81UYTwKmYdA9knQpOVT0RdM5EVdIjPl+0nyqShD/XkDZLJg/Yd0NBQV+xZJGvMKV7ikQ33tibNBQxcv/B2bmv6dE9wpKPYThus2TsByPfviuNaB+nyHF4PDvLN9mZqjvnDZBVB/4wiW+90TiChcCPptEhyN9+gsfth27MgdBUvHx1LXDXGJNU5sXaFHhHHti2rqfemmB3uFQiLZf0yVhZvXssgCzJtp4a1r9yIviKV/KtKReGHSCrz/BeokyjaPKEm2ePtJQprFppY8SnEnTk7y2Xaq9bSlMpsQ9BdEuEwFOOifjkB/7EmxqOGlzNY/5K009CfBLikxCfhPgkxP+7EENWi+b/OvaFglqH87+hwqq2+g6Q2pPG
