-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 1 row on the plain tables and 0 on the equivalent side
-- why: a scan reads the upper bound as 2, and the pruning of partitions does not
-- builders: mysql-partition
-- blame: none
-- plan: both sides have the same plan, apart from names
--   base:
--     -> Filter: (t2.c_int between 0 and '\n2')  (cost=0.35 rows=1)
--         -> Table scan on t2  (cost=0.35 rows=1)
--   equivalent:
--     -> Filter: (t2.c_int between 0 and '\n2')  (cost=0.35 rows=1)
--         -> Table scan on t2  (cost=0.35 rows=1)
-- suppresses: a wrong result that needs these parts and few others: BETWEEN, HASH, PARTITIONS, RENAME, rows lost, sort
-- wrong side: equivalent
--   the base side keeps its answer in 20 other ways
--   the equivalent side keeps its answer in 17 other ways
--   the equivalent side gives the base answer with: the rows of FROM stored first; the WHERE clause evaluated in the select list; identity hidden-test
-- test format: mysqltest
-- object:
--   mysql-partition t2
--     base t2__base
-- base answer: 1 row
--   * | 1 |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t2 (c_int INT);
INSERT INTO t2 VALUES (1);
-- [query]
SELECT t2.c_int FROM t2 WHERE (t2.c_int BETWEEN 0 AND '\n2');
-- [reset]
DROP TABLE t2;
-- [equivalent]
CREATE TABLE t2__1 (c_int INT) PARTITION BY HASH (c_int) PARTITIONS 3;
INSERT INTO t2__1 VALUES (1);
RENAME TABLE t2__1 TO t2;
-- [query]
SELECT t2.c_int FROM t2 WHERE (t2.c_int BETWEEN 0 AND '\n2');
-- [experiment] eJztVV1P6kAQ/SvNvqgJGL6uAk+3QlUSbW8oiQ9XYha6LXvdtri7FUjT/35ntlCpRhPffess83Fm5pwhJ5ouBFNk+DcnCY0ZGRLdIQ2yTEUWJ7X35RNPNPykd2swq+fyUb0I+J64M/h+5klQGatUBJjGmHOTWFDNwCGkQrEGkUzpVGKmke3PTvNWYdm+5U9uXGd8BglYEO3x/S4rk4mp+EpFBlan3bvs9bsXvcui8YlLs/LpF4AgSxSPkiMESardTIjK3jAerTQZtnvnrQIRJ0pLCn0ijDkiXnKskkAQJpTpBn/5DGG7mM/RTdAdk2Uni4yLgEnwjHcwueaaSs01TxMTJTmF+CG5tf1b6zRfFmfWH3s6m8wmnutbXZw2Q/h51WDvotvp9PutwWV70GsPfrUG3eJ4h/vdAYhQ0ihmppUcXVYARLLkHaoFVawG5WPNVq3Al5mhe+zfJIUEiulsXcaoDdfLFQu8MCzH2SBxGph1zyEHe8k4lGMI4TtxSrN1nTJTRgPyBkGzLXblO3fOaGbpzrmZj3U99e7Bsh5unaljnVbvV87swXFcq2XZ7tg6eXxMOidITS2ZSXeo4jPBlrj5gCvNE/g8UCrN9DrTJSa2XcvjqCkLCZIKZIEMqAmwkh109U6GYPIkggfXcx1SmA2k8XFiFwIC0qjpmgpO1cEQdMHEXsplLtP5k+s4Y2dM3i1YZWHIt0iGAtBsVkzWmh9RkBCASGVcvw5NWNaqmWQxkxQ9ZCrMsEb2nT2tTocR/meDpjI6viESmCARFrnyvDssKmjpcG1P7nx4GHn3IBnHR++DnLtGzftU3x0/0iqSabY2c8rJM9sdxqJ3pp8cnwpc1Iq+Gq+SmC8ZzDzcHcxUgsQ+JBE85nudacqFGTLwfwt3B/WE7OYhN+eDHPHLS8rwDVxcc4RQeUiDay7VG/uUplKiekEdBULgEcfebhzXmdozs2qDqzqKH8T3o5gfxfwo5mvFwKCy6h8Q6aVgo97iHzBcHbz+A8xA/aU=
