-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 0 rows on the plain tables and 1 on the equivalent side
-- why: 1 is not 1.25; the lookup on the stored view's key rounds it and does not test again
-- builders: limit-fence
-- blame: none
-- plan: the plans differ in the lines with a star
--   base:
--   * -> Filter: (t2.c_bit = 1.25)  (cost=0.35 rows=1)
--         -> Table scan on t2  (cost=0.35 rows=1)
--   equivalent:
--   * -> Covering index lookup on a using <auto_key0> (c_bit = 1.25)  (cost=0.93..0.93 rows=1)
--   *     -> Materialize  (cost=0.58..0.58 rows=1)
--   *         -> Limit: 100000000 row(s)  (cost=0.35 rows=1)
--                 -> Table scan on t2__base  (cost=0.35 rows=1)
-- suppresses: a wrong result that needs these parts and few others: BIT, LIMIT, derived table, equality, index, rows added
-- wrong side: equivalent
--   the base side keeps its answer in 21 other ways
--   the equivalent side keeps its answer in 18 other ways
--   the equivalent side gives the base answer with: the rows of FROM stored first; the WHERE clause evaluated in the select list; identity hidden-test
-- test format: mysqltest
-- object:
--   limit-fence t2
--     base t2__base
-- base answer: 0 rows
-- equivalent answer: 1 row
--   * | 1 |
-- [base]
CREATE TABLE t2 (c_bit BIT(8));
INSERT INTO t2 VALUES (1);
-- [query]
SELECT t2.c_bit FROM t2 WHERE (t2.c_bit = 1.25);
-- [reset]
DROP TABLE t2;
-- [equivalent]
CREATE TABLE t2__base (c_bit BIT(8));
INSERT INTO t2__base VALUES (1);
CREATE VIEW t2 AS SELECT c_bit FROM (SELECT c_bit FROM t2__base  LIMIT 100000000) a;
-- [query]
SELECT t2.c_bit FROM t2 WHERE (t2.c_bit = 1.25);
-- [experiment] eJztVV1v2kAQ/CvonlIJIkAlNEiVSojTIhFcEaQ+VCg68Npccz6T+wggy/+9u2fsQKK2Sp/z5j1uZ2dnd46cWb6UYNjgZ84UT4ENmO2yJltl0qXq5Hx1vxQWf7L7DYb1cXloHiV+X43nZ58+YPggVITxeDrHYJ3JiJB8uPDYklvACzGXBppMg7GZRjDlpGwyiJIDoy9lLTZWVOOJS4dRt9crEMUpIxJFKFY7BFGZnWJ6DboFkawtG7TPPxZUUxmruVCWkBdUcyU2h5IEp7Mt/fKnop1isaBrku9Bl+SWTsgINN6UIhW2FYNagc/QgmPugJEuQAzzCqZ10b647F32L7sXnX6v1+t/aveLY7VrlVf3yLVbfZBsseZJCr6BnHLWWF6DesFlyc2/SLRPKv4VGXumrj0oAhiwblPmmK2wqzVEYRxXc0uzyM9tgRjw6ASWA6LwljxjYXM6+xnwiD1TsLCjru6CSTCaN2z33AvWuJmFtxg1fnwLZkHjrD7/3Oicd3u0klaDB6hw70DCipSOhLFC4We1OZmzG2dLFrDb6OOsGcSMlgcXWGTq1C21R7CPF57BUKgED6bhNGCF1zxLj4GnmBCx5okJuRTcVIHkS5AH35VYvtf7aRBcB9fsxUiNi2Oxo/EXyGa7Bn3S/IijU5BEptMjK+OitXA861aE5kg53dCZ9GKNhpPhrPb5Wd4uUNq8U5CyXCe1vZvsOhiNb4cT5j1mnSZG7CoMJ1RP8vLqKLz9PpwFd3SrMmqnfU6beUB7s+TPCRNhQXv2h2eoolTRp5XAIWCxRGdu49XM2QPsK/Hs3ned01FB41zzJ3+rXNhHh5OJ91WYabTeKxD/KJT+s1xIPwr0xQ5fIfIZbb2IhX9M2NEWhqpM3yJ1/ySRI2lZboQ2zztqLNeaXI2uKYiCSASp8TWYBrPh3C+E51U/s69M+e6kdye9O+n/nITSuvofk5bQ4NzD5S/0galu/QaMs/kx
