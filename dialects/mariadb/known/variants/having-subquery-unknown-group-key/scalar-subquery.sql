-- eqgen finding, format 2
-- engine: mariadb
-- version: 10.11.19-MariaDB-0+deb12u1
-- kind: error
-- oracle: object
-- what: a statement fails on the plain tables: 1054 Unknown column 'eqgen.a0.c_int' in 'SELECT'
-- why: the column is a GROUP BY key, and is accepted through a view
-- error: 1054 Unknown column 'eqgen.a0.c_int' in 'SELECT'
-- builders: view
-- blame: none
-- plan: the engine shows no plan for one side or both
--   base: none
--   equivalent:
--   * 1 | PRIMARY | NULL | NULL | NULL | NULL | NULL | NULL | NULL | Impossible WHERE
--   * 2 | DEPENDENT SUBQUERY | t__base | ALL | NULL | NULL | NULL | NULL | 1 |
-- suppresses: the same error that needs these parts and few others: HAVING, LIMIT, NULL, equality, join, sort, subquery
-- wrong side: base
--   the other side runs the same statements without an error
-- test format: mysqltest
-- object:
--   view t
--     base t__base
-- base answer: error: 1054 Unknown column 'eqgen.a0.c_int' in 'SELECT'
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t (c_int INT);
-- [query]
SELECT 1 FROM t AS a0 JOIN t AS a1 ON NULL GROUP BY a0.c_int, a1.c_int HAVING ((SELECT a0.c_int FROM t AS a2 LIMIT 1) = 1);
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t__base (c_int INT);
CREATE VIEW t AS SELECT c_int FROM t__base;
-- [query]
SELECT 1 FROM t AS a0 JOIN t AS a1 ON NULL GROUP BY a0.c_int, a1.c_int HAVING ((SELECT a0.c_int FROM t AS a2 LIMIT 1) = 1);
-- [experiment] eJztV1tP20oQ/ivWPlEprWwKLSBVagouTWXso4S2qo4qtInHyZ5u7GQvhCjyfz8z6wsGergUqQ9HeYFd78x839xhwwwfS9Ds6O8Ny/kc2BEzrMcmhbTz/MbnyYXI6cmsF3htP1cf9VLieRCf4/mnyNP2MitkSmbc9YczLLkBFMi41NBjCrQpFFk67o/OdzZ+6fVH3mhwGocnL9AApNOa3vsKmQ0c4iWXFm+7wd7bvYPXb/belr3/EHnZyhyUyMDmWkzzDoO8MLGVsr2vQExnhh0Fe6/8khjn2iiOfhKNH8R4IgglRyUyqIqVe6Gz5GtQFd2xFTIFhWwuBawcHSU4EjtiFDAgBpuWY+AfvvED3w8Ogv39w9f7uweHZTcNdfgRIlN8OgfHZkMiM4RRkN/CHHMND2D6NwDutYy+kXfOKBrQYOyi0tErYSYzSJMsqyLSY/MihSogmL2lFQgHROEpetrA4mbWh8BTdk3BwBV5NQqj8PjcC7yPw+TMM1Q63Pc+J4O4vgReEnvxlyjyTofJl7+8D99R4JULZg9fq5P3qf91EJ96Ozu1vUaka3bXiwZnA8R64b3DH9QJChyXhuIIJEyo8FKhjcjx2JRUYc3CmsohuFqorlYkDCgubzdO1VEBw2DUnXbpM3cW+RRv3z6Fw/AiDsOT8ISVLnvFvGv3cyFyVJCQme7nGI2lrNdtdi4FR26ME4DkY5B1f/8C6VbJaJtl4orKq0SixQI9wW4mdEwBCquqlR4HHzwXPr83rv34extXqggKrdUOxNXcagYKmmKcqsIu3NuG/YT17VrMyDfASSYItIpcxaydlN15dFch+IUCOWTWkhQ2hFkSwxm/rGk0xo65JK+yQs07c3hSzBdcUc+rwpkYHfej/rD12E3Wd94mKKl0uZq6qTLqn4V4db/caDNWUXDZhySJCETySjAK40FYjfB2PrrxWFvqdIEdLy2o9V2KesIlVy/1tUBDFZsvCi+GybcO3WWX6A1uNemGW5eS3+WEDxXQs3v0kQn/zU69ryd2n9kTDxX1vTVXaS0tssnWzbVQuGHuGJFiLmgg1zOSpiMX0rHALXCFC5S2Cs14kQm3IlknCUle5xE71W1T2j8Upo9C6esUacOVoh2G/Vp2++uhGUrt/SQ3/gB/oiCmgurnNIzDYf/c5dLxav86ubNCt3tvu/e2e2+797Z7b7v3/t97D4vZtv+NuhmBZZKM/8Ey1o3Uv4wFQ24=
