-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: error
-- oracle: object
-- what: a statement fails on the equivalent side: 1064 You have an error in your SQL syntax; check the manual that corresponds to your MySQL server version for the right syntax to use near '<not>((1 <> `eqgen`.`t0`.`c_int`))' at line 1
-- why: the query is valid; the syntax error is in the text that the optimiser writes when it pushes the condition
-- error: 1064 You have an error in your SQL syntax; check the manual that corresponds to your MySQL server version for the right syntax to use near '<not>((1 <> `eqgen`.`t0`.`c_int`))' at line 1
-- builders: union-empty
-- blame: derived_condition_pushdown (changes the equivalent answer)
-- plan: the engine shows no plan for one side or both
--   base:
--   * -> Table scan on a4  (cost=4.8..6.06 rows=2)
--   *     -> Materialize recursive CTE w0  (cost=3.54..3.54 rows=2)
--   *         -> Filter: <not>((1 <> t0.c_int))  (cost=0.35 rows=1)
--   *             -> Table scan on t0  (cost=0.35 rows=1)
--   *         -> Repeat until convergence
--   *             -> Filter: (a1.v0 < 2)  (cost=2.73 rows=1)
--   *                 -> Scan new records on a1  (cost=2.73 rows=2)
--   equivalent: none
-- suppresses: the same error that needs these parts and few others: +, RECURSIVE, derived table, equality, inequality, set operation, subquery; one that is cured by a switch must be cured by derived_condition_pushdown
-- wrong side: equivalent
--   the other side runs the same statements without an error
-- test format: mysqltest
-- object:
--   union-empty t0
--     base t0__base
-- base answer: 0 rows
-- equivalent answer: error: 1064 You have an error in your SQL syntax; check the manual that corresponds to your MySQL server version for the right syntax to use near '<not>((1 <> `eqgen`.`t0`.`c_int`))' at line 1
-- [base]
CREATE TABLE t0 (c_int INT);
-- [query]
WITH RECURSIVE w0 AS (SELECT 1 AS v0 FROM t0 WHERE (1 = ALL (SELECT t0.c_int)) UNION ALL SELECT (a1.v0 + 1) FROM w0 AS a1 WHERE (a1.v0 < 2)) SELECT 1 FROM w0 AS a4;
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0__base (c_int INT);
CREATE TABLE t0__1 (c_int INT);
CREATE VIEW t0 AS SELECT c_int FROM t0__base UNION ALL SELECT c_int FROM t0__1;
-- [query]
WITH RECURSIVE w0 AS (SELECT 1 AS v0 FROM t0 WHERE (1 = ALL (SELECT t0.c_int)) UNION ALL SELECT (a1.v0 + 1) FROM w0 AS a1 WHERE (a1.v0 < 2)) SELECT 1 FROM w0 AS a4;
-- [experiment] eJztWG1v4kYQ/ivWfgpqLrITmkujVipHfHdIHKiGNKqq6LTgNWxvsWFfIMjyf+/M+gUTcmnaIFWK/M37NvvMMzPPDqRE04lgilz/mZKYLhi5Jtolp2SaCLOI9+anX3msYUlvlzCspvNJtRLw3RuM4fsbj8NqME9EiGbs8N4aFlQz2BBRodgpkUzpRKKlbmc0PkndzOmMnFHv08C/aYEBFs4KfL/mN5OevXFNhYHRudd+3766uGy/z06/s+VdtecqAwQmVnwW1xDEiR4YIarxhvHZXJNrr33mZog4VlpS8BNh3CPiKcdbYjiEBmWysSv4LeiWyRzuxHARMgloTMyT+B1bLPXWopKcAr5rMvL7fnfspN3M+RgMvzipypzbQW84cDr9vnOwag1kSDZD9Gnln3fhuS646J1fXLmX7R/bP11l9RAWoQN4kaSzBbOepLhlDhAlix/hnVDF9oAe3unuXfCsZeAFmbFGwYBi2izzM2rD9XTOwmEU5WyekkUSspxMiPzKcLiOIYR/c05pttzPmIDRkOwgaPaAXt31xp+dwO/eBqPe776zcTHxTgraPRys3Zx67Tp3n/3Ad0485xcbnHKbds8sua3WYeROqHcGFn5wvFZuJr+BeqWxfP1n5xxOV9fWd7ax3CSzoEtf7riew3RRfRss1jkvoxSyiMdcQ7rVj3STxTIxMVIgWKTrSyMm2BRrJeRK8xg+yypIjF4anfPIHpayfqrPNZNUPK71XAQ8klXw1m4OlcczhI5ufx34/o1/QzKbNMmibncAp8Kdc1aJqOBUlQNBJ0wU4vOEzUc5qUwU8QdkJgNImzmTe0yOzGRlmMSajBK5qGnaykDe84hbMDIRdvfth99u/eCPyk8rVUU2pKushWJF5cwW3KjzxSdWKrSRCId8GA77eJGgswJdJTOXVmaKoy8nGUzk8F8dzoBF6CcDYbaZU38CKuH/70FNYkZ2/Of1OpOJWVoDKfnGtmXA9NZyneJUhofmdG135acgLoJH23KYSNCrAyOCL3hRDppyYcMPYvIAGo7ihFKBoUWVJjWmhnERFiDbCjrKGPrykUu141FpKiVKIUgNZtXbcAQgLCHZ4CEGW5WQYVLkOfraDOtSIQ7LDB5SIxW+jSjZtVLrdvqdYL/QUEVrBVZ0E7v6yovjifJyn66ug5ynXj3nIcez+2Pp2KauY/aeo+rYP5E7KbT/GXbxDXqO3e+r1+vofTPV82IIsHmShEcQ7Ze/wefHy932cXL3Lb0Bj/wtym4NLmhpmM0NPuOY9J/8gR90xpYjC7v6DXLQ7DYdatOhNh1q06E2HWrToTYdatOhNh1q06H+3x0qVJCp/uHFuCjgfzj5CzJDlbv+BkGCr7k=
