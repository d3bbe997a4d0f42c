-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: error
-- oracle: object
-- what: a statement fails on the plain tables: 1052 Column 'c_txt' in having clause is ambiguous
-- why: both GROUP BY keys are the same column; the name is refused on the plain table and accepted over a view
-- error: 1052 Column 'c_txt' in having clause is ambiguous
-- builders: same-cast
-- blame: none
-- plan: the engine shows no plan for one side or both
--   base: none
--   equivalent:
--   * -> Filter: (t2.c_txt = NULL)  (cost=3.44..3.44 rows=1)
--   *     -> Table scan on <temporary>  (cost=3.44..3.44 rows=1)
--   *         -> Temporary table with deduplication  (cost=0.931..0.931 rows=1)
--   *             -> Inner hash join (concat(t3__base.c_txt) = t2.c_txt)  (cost=0.7 rows=1)
--   *                 -> Table scan on t2  (cost=0.35 rows=1)
--   *                 -> Hash
--   *                     -> Table scan on t3__base  (cost=0.35 rows=1)
-- suppresses: the same error that needs these parts and few others: HAVING, NULL, USING, UTF8MB4_0900_BIN, collation, equality, join, sort, text
-- wrong side: base
--   the other side runs the same statements without an error
-- test format: mysqltest
-- object:
--   base t2
--   same-cast t3
--     base t3__base
-- base answer: error: 1052 Column 'c_txt' in having clause is ambiguous
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t2 (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
CREATE TABLE t3 (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
-- [query]
SELECT 1 FROM t3 JOIN t2 USING (c_txt) GROUP BY c_txt, t2.c_txt HAVING (c_txt = NULL);
-- [reset]
DROP TABLE t3;
DROP TABLE t2;
-- [equivalent]
CREATE TABLE t2 (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
CREATE TABLE t3__base (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
CREATE VIEW t3 AS SELECT concat(c_txt) AS c_txt FROM t3__base;
-- [query]
SELECT 1 FROM t3 JOIN t2 USING (c_txt) GROUP BY c_txt, t2.c_txt HAVING (c_txt = NULL);
-- [experiment] eJztVttu2zgQ/RWBTwngFraSbJMAC6zqqkkKRypkp9tiUQS0NbK5pSmXpGIbhv99Z6ibnaYour08+SUhxZk5wzkzh94wy8cSDLv8Z8MUnwO7ZNZnHTbJZTFXe98n93Zl8ciuF7htzd1H81ni+l2Q9K+D5Oi0e+z148EgGIVeYbPz+fj0vnvR7d6PhULjT0KlaD0K349wN8tlSkDl/qPDltwCmmRcGugwDcbm2uWQqwm3R5vu9hg9IZ261NGnUEZM1Y6Pym1USNnslyCmM8suz593twShjNVcKFv5a5gIupZCny3t86U72Xbai54c6tLWBdeSr0GXpRgXQqagMZMxN4ApPHAtuMK4jIoAlMAGP8oCY5VAdR0xUKb5dA4Oc0NnMwymQdX1b4MbLO2zCTf2Gwj+SffUPzt/cfai1704O/vjwj/fw6w4ewTNFvSnZKxHhGpwhP5VMssGwoLmsiXqJho1FPcYIuRaTJHJS3YVRmGCLL9i2/0L/bZS/ezgjnEXlGoEtliUPmYp7GQGaZxlZZd02DxPoRoeBp8LgXBAKXyPn7GwKFurrn4CPGVtChZWdKthOAj7I6/nvU7iW8+eeG/im8izvnc3vImuvCNH9LF3lcR3b72XHzy376DBc7fyroN3rZ33pxfdDQbHT3A/BAkTartUGCsULusBygu7KGyZK6wW+vs6phKLB9JcXAs1xd3f12ES3kdh+IoayBGTz3fjvsmdXkjI7O7nCIOlrLMnWFwKbuqN5GOQlUY9AfWoHUyRZWJFrUNNnC/wKig3BI81RmNdKsfX8f1dfP9H8VXdJ4Vxvs0U4+FyBhrq86nOi4Uz2bBPsH7cRhmlDqikgkKyBrWRchqkr5rvvI6tAyVr15IcNoS4JWpn/KFKog7W55J6Icv1fOehwBFxLaJzF2DYDwZB0nQJaTr25abnlJ3rqdOvYXAb4tb9cyptC01lYy/jeEAQkpeG/fj2bZCEQ7Kqpd73ndZXsf53ab5o7iD60KRNc4R1QRi6ncjWNTm5Rn3aJ4eeEjEXlUhZLqTjHMVjhW+RU2aUBpEJ99qwnSGMVem+xATcw0SyRcPyWmjTjqixXGuSPpSWp1W6yqt5J79QroPcHOTmIDcHufllcoPlKZrfXo5hpCse/4syYGqr/wBgyVOR
