-- eqgen finding, format 2
-- engine: sqlite
-- version: 3.54.1
-- kind: wrong-rows
-- oracle: object
-- what: the query gives other values on the equivalent side than on the plain tables
-- why: upper gives the text '1'; it is read from an index on a REAL generated column with the same expression, as 1.0
-- builders: sqlite-generated-expression
-- blame: none
-- plan: the plans differ in the lines with a star
--   base:
--   * SCAN t
--   * USE TEMP B-TREE FOR GROUP BY
--   equivalent:
--   * SCAN t__1 USING INDEX t__2
-- suppresses: a wrong result that needs these parts and few others: MIN or MAX, REAL, aggregate, derived table, generated column, index, sort
-- wrong side: equivalent
--   the base side keeps its answer with: the groups and aggregates computed by definition; bare column names and aliases; every switch off; automatic_index off
--   the equivalent side gives the base answer with: the groups and aggregates computed by definition
--   the equivalent side keeps its answer with: bare column names and aliases; every switch off; automatic_index off
-- test format: tcl
-- object:
--   sqlite-generated-expression t
--     base t__base
-- base answer: 1 row
--   * | '1' |
-- equivalent answer: 1 row
--   * | 1.0 |
-- [base]
CREATE TABLE t (c_int2 INTEGER, c_int INTEGER);
INSERT INTO t VALUES (1, 1);
-- [query]
SELECT min(upper(t.c_int)) FROM t GROUP BY t.c_int2;
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t__1 (c_int2 INTEGER, c_int INTEGER, g REAL GENERATED ALWAYS AS (upper(c_int)) VIRTUAL);
INSERT INTO t__1 (c_int2, c_int) VALUES (1, 1);
CREATE INDEX t__2 ON t__1 (c_int2, g);
CREATE VIEW t AS SELECT c_int2, c_int FROM t__1;
-- [query]
SELECT min(upper(t.c_int)) FROM t GROUP BY t.c_int2;
-- [experiment] eJztVt9v2jAQ/leQnzqJTuFHCfRpjGWsWgcTMG3ThCpDLsGbk1DbKUUo//vubKCBwqS9bVLf7Mv5u/N3352zYYbPJGh2/WPDUp4Au2aGVdk8k3mSHpjndyI1dfxm1kvc7+1oRaO+l7i+GUyCfjDC/S+Rhs6Am0UmQ8Ky26lFl9wAOkRcaqgyBdpkitB63fHkYuMVle64skV7hQgQxtsk37jw7MaGfeAyx12nXm80/LrXaLWvmr5/1fb8onrG9/K5c/us83Pf1lnfeq3pN9uNVvMPcJ7n1zqdOmI1vU6nUSAZeapFnJbISDMzyKXc71cg4oVh1+3XXkHcpdoojqwTH1Pibi4oUopnKHC5XC/V+qerRftsRV/OUVU7m1ytmE4JQPI1KEf2LBcyBIWeWF9h4DKGFBSV7hIel1g1LbLUIijBEeuakRSALrPZ0+K3vU675df81pXvNb1as1OUx8HTGJjf8XTtFiQqTCVSPE7AXnXDrOiczvLlEtSFdSN1GAX24+5aPY704elMJSWhSjAG1OWca2BEkyTjuNe97Y72AnbAqD+C5Sq2CU6Cb1a2CkyuKGdnwQCSO4/bYHATOG3vqtWw1dpCPKU2goiCA+qfqLOEOS72HVZM8WCmRCzI1g8Gwag7Cd6xgmhbYEEUpEfVmbk7/akM3gHpR9weIqMKSAcWlCjHay/dGb0SZr6AcBhFTnBVlmSh7UxKGu5zgeGAUvibc9rA8pgmHrKnFAw80q3GwW3Qm1QSkV64QpnXTgOvKu9Hw08VU+mPhl8+V95+r2y/1E+oYwwS5qT7UGgjUlzuOi3LzTI3LhPSd/lUN44VxCj958LC5BQkJVF1+/1R0Mei7XVFKR+patz9FByqylpKqvp80/s4Lmuq1jwtqv9J7+ak4EmPQhoSs3t1dpd48JhdizTG3dcPwSi4GwTBO+oHK+IsKVdpgKdCVi3/eHApuN6uJZ+B3FJ0AvGoQ3QeReKRuolab7UABTv1xirLlxZhw37B+q/vXLfZa7O2RdkQRMEwyII/WFQX5T7H5KP1bpsp7PbDoDSuRSK2LW+4kDbdqtUkt2MTG01Ewk50VhL9MHXHV/hQ2xeDhgDR+V4o/dQS2nClaJBgo54eS9u89g/Ysznw0rwvzfvSvP9N86IK8v1/gb0olmM4+4ltp3devwHzPVuF
