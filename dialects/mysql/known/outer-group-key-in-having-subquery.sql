-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: error
-- oracle: object
-- what: a statement fails on the equivalent side: 1055 Expression #2 of SELECT list is not in GROUP BY clause and contains nonaggregated column 'eqgen.a1.c_int' which is not functionally dependent on columns in GROUP BY clause; this is incompatible with sql_mode=only_full_group_by
-- why: a key of the outer GROUP BY is a constant in the subquery; over a view it is refused as not grouped
-- error: 1055 Expression #2 of SELECT list is not in GROUP BY clause and contains nonaggregated column 'eqgen.a1.c_int' which is not functionally dependent on columns in GROUP BY clause; this is incompatible with sql_mode=only_full_group_by
-- builders: view
-- blame: derived_merge (changes the equivalent answer)
-- plan: the engine shows no plan for one side or both
--   base:
--   * -> Filter: exists(select #2)  (cost=0.58 rows=1)
--   *     -> Group (no aggregates)  (cost=0.58 rows=1)
--   *         -> Table scan on a0  (cost=0.35 rows=1)
--   *     -> Select #2 (subquery in condition; dependent)
--   *         -> Limit: 1 row(s)
--   *             -> Table scan on <temporary>
--   *                 -> Aggregate using temporary table
--   *                     -> Table scan on a2  (cost=0.35 rows=1)
--   equivalent: none
-- suppresses: the same error that needs these parts and few others: EXISTS, HAVING, NULL, aggregate, derived table, join, outer join, sort, subquery; one that is cured by a switch must be cured by derived_merge
-- wrong side: equivalent
--   the other side runs the same statements without an error
-- test format: mysqltest
-- object:
--   view t
--     base t__base
-- base answer: 0 rows
-- equivalent answer: physical: 1055 Expression #2 of SELECT list is not in GROUP BY clause and contains nonaggregated column 'eqgen.a1.c_int' which is not functionally dependent on columns in GROUP BY clause; this is incompatible with sql_mode=only_full_group_by
-- [base]
CREATE TABLE t (c_int INT);
-- [query]
SELECT 1 FROM t AS a0 LEFT JOIN t AS a1 ON NULL GROUP BY a1.c_int HAVING (EXISTS (SELECT count(*), a1.c_int FROM t AS a2 GROUP BY a2.c_int));
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t__base (c_int INT);
CREATE VIEW t AS SELECT c_int FROM t__base;
-- [query]
SELECT 1 FROM t AS a0 LEFT JOIN t AS a1 ON NULL GROUP BY a1.c_int HAVING (EXISTS (SELECT count(*), a1.c_int FROM t AS a2 GROUP BY a2.c_int));
-- [experiment] eJztV11v2koQ/SvWPiUVrYCQNDdPJY1DqajdAum9VVVVCx6bvV1s2I8AQvz3O7PGxiFN2igvlS5P2V3vzpyZOTOHrJnhIwmaXXxds5RPgV0ww2psnEk7Te8cj7+LlD6Z1Qy35XF+qOcS191giOsfIo3KzSSTEZlx22/OsOQG8ELMpYYaU6BNpsjS2/ZgeLSub7z2wBt0O4F/dYwGIEq28N7knlnXebzl0uKu2Wi9bp2fnLVeb2oPXHlZ3jnfIAKbapGkFQRpZgIrZblfgEgmhl00Wq/qG0KcaqM4xkkwvhHisSAvKT4igypbuC+0lnwFKoc7skJGoBDNrYCFg6MER2AXjBIGhGBdYPyrUT9tnZ0h0rOT09Pz+kkrd11UAbM/EuaEKkOLZrFwfxFas1hQjmPFkyk4vGuyMkEgCtI9VCOu4Reo7mJ41DJGT/E7o2hAg7Gz/I1eCDOeQBTGcZ6zGptmEeQpw/rOrUB3QBCe8k4bmN3lRR94xHYQDCwpqoHf898OvYZ33Q8/eIbIxetez78eeu/DbrA9aXhh4AU3vZ7X6Yc3H73LL3j2ymXUe9f+3A063pH/T3cwHHhHW4vjzKbm6MVxbXez4qJZMdTMPx8TnY0Ch64APQAJYypjJLQRKS4LGmbWzKzJQ4TlTFVf9YQBxeV+s+Vd2GCYnm133hIxcC3SBHd/v/P7/vfA96/8K7Zx9cymVbvvM5HiAwmxqR4HaCxiteqA4FJwxMZ4ne7zEcjtTPiJpz0SaRvHYkmE2yDQbIaR4ASgqIqi4AuV9+DvYWg8F0P6aHLbwZcyucQRyq/Vzomj4mICCgqOJiqzM/dtzX7Aap+iMcUGOAIFOc2h58jKEUuF0WYl6cGaTGzI4YTfbq2W1LGjuQW1QgtxpqaVmQxLJJMmT5mzMri5/HTj93dRlFxezzeOllwl5XQzVlGa2GUY9si25MW3cjLW3WTcPcpxPJvW7SRRkKA83A/JddtLLuUuqnan0/c77aFfhlW05AMB5U3ys3j2womFNDQj3YTf9VL94V6q3Q/m92q9s954Uqc+1g7NZ7bDc/jcfCqfcy9zi+jjVbHNFGrUXackrmIqtkJluJAOLgrIEtWZBInkQcTC6S+rUC9Mt9XGbnZSTdJF+bwWSu+IqQ1XiuQPe5qy8KdBIggiEZTXjh/4fSQ+1dHhKn/N3BPUgwoeVPCgggcVPKjgQQX/TyqINLblf6ou90iRcPQv9qMubv0H6bJa8w==
