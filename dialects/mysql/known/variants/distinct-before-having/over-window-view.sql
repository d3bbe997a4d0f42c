-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 0 rows on the plain tables and 1 on the equivalent side
-- why: the group with key 'a' passes HAVING; DISTINCT is applied first and keeps only the other group's row
-- builders: rank-filter
-- blame: none
-- plan: the plans differ in the lines with a star
--   base:
--   * -> Filter: (t0.c_txt2 = 'a')  (cost=2.5..2.5 rows=0)
--         -> Table scan on <temporary>  (cost=2.5..2.5 rows=0)
--             -> Temporary table with deduplication  (cost=0..0 rows=0)
--                 -> Table scan on <temporary>
--                     -> Aggregate using temporary table
--                         -> Table scan on t0  (cost=0.45 rows=2)
--   equivalent:
--   * -> Filter: (a.c_txt2 = 'a')  (cost=2.5..2.5 rows=0)
--         -> Table scan on <temporary>  (cost=2.5..2.5 rows=0)
--             -> Temporary table with deduplication  (cost=0..0 rows=0)
--                 -> Table scan on <temporary>
--                     -> Aggregate using temporary table
--   *                     -> Filter: (a.n >= 1)  (cost=2.73 rows=1)
--   *                         -> Table scan on a  (cost=1.72..2.99 rows=2)
--   *                             -> Materialize  (cost=0.461..0.461 rows=2)
--   *                                 -> Window aggregate: row_number() OVER (ORDER BY t0__base.c_txt2 )   (cost=0 rows=2)
--   *                                     -> Sort: t0__base.c_txt2  (cost=0.45 rows=2)
--                                             -> Table scan on t0__base  (cost=0.45 rows=2)
-- suppresses: a wrong result that needs these parts and few others: HAVING, ROW_NUMBER, UTF8MB4_0900_BIN, aggregate, collation, derived table, equality, inequality, several rows, sort, text, window
-- wrong side: unknown
--   the base side keeps its answer in 21 other ways
--   the equivalent side keeps its answer in 21 other ways
--   of 10 other objects, 5 give the base answer and 4 the equivalent one
-- test format: mysqltest
-- object:
--   rank-filter t0
--     base t0__base
-- base answer: 0 rows
-- equivalent answer: 1 row
--   * | 1 |
-- [base]
CREATE TABLE t0 (c_txt2 VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t0 VALUES ('b'), ('a');
-- [query]
SELECT DISTINCT (count(*) = 1) FROM t0 GROUP BY t0.c_txt2 HAVING (t0.c_txt2 = 'a');
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0__base (c_txt2 VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t0__base VALUES ('b'), ('a');
CREATE VIEW t0 AS SELECT c_txt2 FROM (SELECT c_txt2, ROW_NUMBER() OVER (ORDER BY c_txt2) AS n FROM t0__base) a WHERE n >= 1;
-- [query]
SELECT DISTINCT (count(*) = 1) FROM t0 GROUP BY t0.c_txt2 HAVING (t0.c_txt2 = 'a');
-- [experiment] eJztVl1v2zYU/SsCX2oPTqG4ydwE6DDFUR0DjlTIbtphKAxaomQuNOVSVGJD0H/fvaRly2kabA97GJAn81K8l+d+nENXRNOFYAW5/LMikq4YuSTaJT0S56JcyaP9eK43ug/f9HYN9uH8RsNm8V3A+s6Lhjde1Dlzu84wnEy8me+UOn2/WpzN3QvXnS+4hMP3XCZweuZ/nYG1zEWCN1n7m7lcUM3gSEpFwXpEsULnyoDIZUx1p3LrLniyJDPYwaeUBc9ky0fmOiiF2NuPjGdLTS7fv3VrvEIWWlEu9c5fsZhjWhJ8arTzR/wC6f9u8yUzZhJ9oKJEc0Hg2M8/U/j8DQMJumXKFnJRcpEwBV8VlfcnKRcaLPRRnErARqb+xB/OnGpYOx+j8NbpHDZ6ThR+mQefb6/8qNN1wjs/cjphdA0/V384VVx3HW/qSOtXFWBS58uNH/mw99sH5xR7xLA+VYPx5Pzi3a+D/uDMvTh/N3AH/fP+oG633rYcp2Eu85gWrG/WZgwgs1TRbMVMBSv0W0J2isknqS7A7yjHH4G4R7e+GBlKikU1QSFAwXS5tj7FI9fxkiVhmtou9sgqT+x4QAz2veRwHUMI/8av0Gxtu9c0OmI0IQcIGvu+79z1eDobB7DoxHkpdeeXrgO179quaNcZReHnT9gw7b61lXRuvLtxMHI6h50Pzhv6BudbK2buaK6eMsFibEjCC80lLC+1KmG481KvS21xss1atZ2GFFgANc3VqsXaOF+tqcLOqFyY2ENv4kV7JiPFAEh1aohGVWYGYurd+mCaH0MaXSpsGrkKwwleIqg9OPGDsR8YNjfEOzXE20U6wPOyTLEM6P4cRijhiYW/Q+mNRpE/AlnZA23qfEB5BGwczFq42nDcNh4cOktHqwC9A8AJh20qDrJlQ9rbT4HmEGUH+AGlE9ZcZmAZ9s0D37/2r1EsYKzzVbszAXglpHckvFRwWjSGoAsmdgV5JuYT1hRlmvINMqwGSI9Lplgz0ZnKy7WJUJF7tn060CkWmIHm8lwevwAH3ccECr01XagwRk3gliV92IV9edyAflT8V8M2DG8/eZE/bU9bv//8uP3DZF/q/+7ZstCBqXYEMEGebpuK5wrk77ji+BjwFd9poKZcmF6BNm3gKUKtQ+XhKTfvBWnRPJS72QUA5l1CVcRp+shVofdPXKGpUqisoFw1QuAZx6RGfuBHwBmcGINr/0z+IIyvavaqZq9q9qpm/1c1gwqV+3+OpsnQsXDxFwhN0Zz6G/hxCX4=
