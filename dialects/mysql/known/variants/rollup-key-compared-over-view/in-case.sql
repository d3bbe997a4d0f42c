-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: the key is NULL in ROLLUP's total row, so the CASE gives the count; over a view it keeps a group's value
-- builders: left-join-empty
-- blame: derived_merge (changes the equivalent answer)
-- plan: the plans differ in the lines with a star
--   base:
--   * -> Group aggregate with rollup: count(0)  (cost=0.911 rows=2.41)
--   *     -> Sort: c_ts2  (cost=0.45 rows=2)
--   *         -> Table scan on t  (cost=0.45 rows=2)
--   equivalent:
--   * -> Table scan on <temporary>  (cost=2.5..2.5 rows=0)
--   *     -> Temporary table  (cost=0..0 rows=0)
--   *         -> Group aggregate with rollup: count(0)
--   *             -> Sort: c_ts2
--   *                 -> Stream results  (cost=0.625 rows=2)
--   *                     -> Left hash join (no condition)  (cost=0.625 rows=2)
--   *                         -> Table scan on a  (cost=0.45 rows=2)
--   *                         -> Hash
--   *                             -> Table scan on b  (cost=0.175 rows=1)
-- suppresses: a wrong result that needs these parts and few others: CASE, DATETIME, NULL, ROLLUP, TIMESTAMP, aggregate, derived table, equality, join, outer join, several rows, sort; one that is cured by a switch must be cured by derived_merge
-- wrong side: equivalent
--   the base side keeps its answer in 16 other ways
--   the equivalent side keeps its answer in 14 other ways
--   the equivalent side gives the base answer with: every switch off; derived_merge off
-- test format: mysqltest
-- object:
--   left-join-empty t
--     base t__base
-- base answer: 3 rows
--     | 1 |
--     | 1 |
--   * | 2 |
-- equivalent answer: 3 rows
--     | 1 |
--     | 1 |
--   * | 1 |
-- [base]
CREATE TABLE t (c_ts2 DATETIME(3));
INSERT INTO t VALUES (NULL), (TIMESTAMP '2020-03-01 00:00:00');
-- [query]
SELECT CASE t.c_ts2 WHEN TIMESTAMP '2020-03-01 00:00:00' THEN 1 ELSE count(*) END FROM t GROUP BY t.c_ts2 WITH ROLLUP;
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t__base (c_ts2 DATETIME(3));
INSERT INTO t__base VALUES (NULL), (TIMESTAMP '2020-03-01 00:00:00');
CREATE TABLE t__1 (c_ts2 DATETIME(3));
CREATE VIEW t AS SELECT a.c_ts2 FROM t__base a LEFT JOIN t__1 b ON 1 = 1;
-- [query]
SELECT CASE t.c_ts2 WHEN TIMESTAMP '2020-03-01 00:00:00' THEN 1 ELSE count(*) END FROM t GROUP BY t.c_ts2 WITH ROLLUP;
-- [experiment] eJztVl1vm0gU/SsjXpquTAQ4rhJLK5UmxM3KgcqmWq0qKxrDgKcdgzMMSSzEf997B7ChjZruPvUhEVKYj3vuuV8HV4aia8EKY/qlMjK6ZcbUUMbIiHJRbrPBdnSnCgeO1H4Hy+PtAvaKewGvV27ohTe33sn4Lex941kMm7ixDN3bT7C1yUWMmL3NlfYlqGJwOaGiYCNDskLlEsEv3WV4Ulk1cZekh47wLE5b2u8bRkagNkwiQfak+o7JG3ty7pi2BQ+xrKl+3hj16FdML+DPtB1zbBNnPJ1cwHMKW2AOzMus4GnWY57lyi+FOKwfGU83gOicWjUGmhVKUp4pJL7CQCOO/jOwQTyZP+JJLyaNBke/FKZjOZZpjU3L7oe5WiG0oHsmm3ytSy5igJgagiXK/JrzzGTbndoD6AOVnGaIO/euQ/JXcOOTSh/WZE0Cn9jkT2JjxRmGXYGBKIGVeWFPziYTZ3x2Ph5Pzs7fjd9d1P02gvaJWYSddac7puum6A7SgV2QSJpumU5NhZYbIClZ9h3jNS3YgOaPVKyB358iQ2YwNxoUAAqmyl1jUzxyFW1YHCRJU56Rsc1j3XArwGD3JQd3DCn8F7tCsd2waReMxsaRQlvUpTf3LkMC7e8RdapzRf7+6PnkhWqTEC/ZxJuDYZSXmTr54y3x/CtyvQhuiSKzRfD5E/nwzxH1JvxIFsF8/hkHVEmmaXTslkywCPUg5oXiGbx2nZ2XaleqJhb2tJN9q0sKTQt5z+W2JxQRhGjmiYFtLjT4pTt3Fwf10MHirOtAK7tugqmcugmnGtcYCdynMtUttXRvPVg+80/PlioltkB3kAiath3RjaWtx7KF69dEs2SgSjzPBop40MG+esy5YpKK5zWvCe7FKf0Z3I0fHoDswVU3TSVLQTyfSTdW32wq0Sbcnc0W3gxk9IDWtcgxqYPMNY5fShyOGBcK57MRMjhqSTygVMA7z1JYQWEX3p3veVfeldbPRObbfuP4YBUbo/6HiApOi/Zd0DUTbYjPIH439kWZJPwJJaIGQo8gmqwbyVTm5U4jVMY3tv8f1Ud8tddZrRChHgwS+NvQB+2gcXhfQhzJvlvmEtRs6B8lmm95K2mKcqGZg9Q8wScDpQuFhCdcq7jRG8kga2sDzaK/HyhymNlrLovjwBaKSolCCUJUIwWecgxo5vneAnoC86d5HT5nP+jcqzi9itOrOL2K028iTlDh8vC7TgcNlQnWX0EUiu7Wv92K8ww=
