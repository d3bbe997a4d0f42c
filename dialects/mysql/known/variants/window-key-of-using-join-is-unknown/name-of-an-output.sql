-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: error
-- oracle: execution
-- what: a statement fails on the plain tables: 1054 Unknown column 'c_int' in 'window partition by'
-- why: the name is accepted while the derived table is merged, and called unknown when it is not
-- error: 1054 Unknown column 'c_int' in 'window partition by'
-- builders: none
-- blame: derived_merge (changes the base answer)
-- plan: the engine shows no plan for one side or both
--   base: none
--   equivalent:
--   * -> Window aggregate with buffering: count(0) OVER (PARTITION BY a0.c_int )
--   *     -> Sort: a0.c_int
--   *         -> Stream results  (cost=2.98 rows=1)
--   *             -> Inner hash join (no condition)  (cost=2.98 rows=1)
--   *                 -> Table scan on a0  (cost=3.09..3.09 rows=1)
--   *                     -> Materialize  (cost=0.58..0.58 rows=1)
--   *                         -> Table scan on t0__base  (cost=0.35 rows=1)
--   *                 -> Hash
--   *                     -> Table scan on a4  (cost=0.35 rows=1)
-- suppresses: the same error that needs these parts and few others: aggregate, derived table, join, sort, window; one that is cured by a switch must be cured by derived_merge
-- wrong side: base
--   the other side runs the same statements without an error
-- test format: mysqltest
-- object:
--   base t0
-- base answer: error: 1054 Unknown column 'c_int' in 'window partition by'
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t0 (c_int INT);
-- [query]
SELECT a0.c_int, count(*) OVER (PARTITION BY c_int) FROM (SELECT 1 AS c_int FROM t0 AS t0__base) AS a0 JOIN t0 AS a4 ON 1;
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0 (c_int INT);
SET optimizer_switch = 'derived_merge=off';
-- [query]
SELECT a0.c_int, count(*) OVER (PARTITION BY c_int) FROM (SELECT 1 AS c_int FROM t0 AS t0__base) AS a0 JOIN t0 AS a4 ON 1;
-- [experiment] eJztV21vGkcQ/iun/RK7ohFuURMhRQq1cUXkHhWQRlEUoYWbO7ZZbs/7YowR/70zs9wBdpKmrfql4tvt7Lw8OzPPDGyElzMNTnQ/bEQplyC6wrdFS8yNDsvySD6fqtLjlV9XeGzEUehuNX4P0gl+f1Jl1hwWRmfkho8f2bGWHlAhl9pBS1hw3ljydNkbT8427W3SGyfjwS9p/+ocHUBW7PC9jpHFgCPeSR3w9MNF50Xn5Y8/dV5sW19Q+b7ReblFBKF0qigPEJTGp0Hr5rwCVSy86F50nre3hLh03kp8J8H4SIjniqKUaEQOrVnxDX1ruQYb4c6C0hlYRDOTDhiOVRKBdQUlDAjBpsYYA9U5R0e5lcUSOOaG7hbozEJZx2GXaO7AhypauJXy8wVkwzyP2FpiaTKI0DCPt0FhMCAAX7ZryorI1R1k0yXYgsAbuhXj/iQxlVdL9QB2Gi2TV8mzI+1XqPuMTMpvtsggl0F7ssrDw4Poehtge/wA56E6boQRyEzsc+Hh3nPEm/7lJJHt59yxrWRuQunPvjtPhr/3R8nZb73RZDAZDNPk5/cJq5wn16Phr8nZzvKCGpAvoty3SeDb0ylFOqeDbCdvhoN0dyU7CXq7IG5YYCg1wjFomFMrZsp5VeJn3WQm+Cr4+B64r+yh1QhyQW2GRFGcRLmnZENEzMgjYuJRlQUK0mHaF0SHx47fITPNipOMWNj3/rJXFBYK5CbdG7s8aAbOIEEyml912bvpjRrW1/lFgbRFQxIfLDWz6KXvyaOWfCUw/eP+FUqu36aXVAaaCg3lmHF7L7nSnijEVMN4FcwJVqw40aiSSAq/AIftlcW2YaFX8XkfvpLVz+QUQxrLpN1xkJ8vtvtkP80zK5rlYSrfGFWioobcH4qvYs/jzW0Au/73jXKjMDtSP565sSwXX2uR3vizwFNUz0TraBVIraTjQyQAPUzOQO/6o/H3aIC5kOfqvs7eagEW6rFUWBMqttuIT7CuDfyau2tDoi2BX8g71opWtwGR5Ov6yHV64kTjoNlNWC+V5vA4++5xgNMkpYGicsUjWhxke1hG8xUTZDdzKTnXyrp9LZyX1lKf4UDa7jPD9KStRrWodf9+jkyFDnAXUgPhcKFmjaz4tvrIzj+qzPEQ+OuOCo798kj+X1bVYNYVzYTh28l4cNUXO1TNL4Yny/S0eE6L57R4TovntHhOi+c/Xjw4oULzt5CI5LAgw9kfyGFXa/0JAXYSFA==
