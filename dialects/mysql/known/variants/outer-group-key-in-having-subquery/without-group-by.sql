-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: error
-- oracle: object
-- what: a statement fails on the equivalent side: 1140 In aggregated query without GROUP BY, expression #1 of SELECT list contains nonaggregated column 'eqgen.a1.c_int'; this is incompatible with sql_mode=only_full_group_by
-- why: a key of the outer GROUP BY is a constant in the subquery; over a view it is refused as not aggregated
-- error: 1140 In aggregated query without GROUP BY, expression #1 of SELECT list contains nonaggregated column 'eqgen.a1.c_int'; this is incompatible with sql_mode=only_full_group_by
-- builders: view
-- blame: derived_merge (changes the equivalent answer)
-- plan: the engine shows no plan for one side or both
--   base:
--   * -> Filter: (not exists(select #2))  (cost=0.58 rows=1)
--   *     -> Group (no aggregates)  (cost=0.58 rows=1)
--   *         -> Table scan on a0  (cost=0.35 rows=1)
--   *     -> Select #2 (subquery in condition; dependent)
--   *         -> Limit: 1 row(s)  (cost=0.58 rows=1)
--   *             -> Aggregate: count(0)  (cost=0.58 rows=1)
--   *                 -> Table scan on a3  (cost=0.35 rows=1)
--   equivalent: none
-- suppresses: the same error that needs these parts and few others: EXISTS, HAVING, NULL, aggregate, derived table, join, outer join, sort, subquery; one that is cured by a switch must be cured by derived_merge
-- wrong side: equivalent
--   the other side runs the same statements without an error
-- test format: mysqltest
-- object:
--   view t1
--     base t1__base
-- base answer: 0 rows
-- equivalent answer: physical: 1140 In aggregated query without GROUP BY, expression #1 of SELECT list contains nonaggregated column 'eqgen.a1.c_int'; this is incompatible with sql_mode=only_full_group_by
-- [base]
CREATE TABLE t1 (c_int INT);
-- [query]
SELECT 1 FROM t1 AS a0 LEFT JOIN t1 AS a1 ON NULL GROUP BY a1.c_int HAVING (NOT EXISTS (SELECT a1.c_int, count(*) FROM t1 AS a3));
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1__base (c_int INT);
CREATE VIEW t1 AS SELECT c_int FROM t1__base;
-- [query]
SELECT 1 FROM t1 AS a0 LEFT JOIN t1 AS a1 ON NULL GROUP BY a1.c_int HAVING (NOT EXISTS (SELECT a1.c_int, count(*) FROM t1 AS a3));
-- [experiment] eJztV11v2koQ/SvWPiUVrTCghObpksahVNTuBXLvraoqWvDYbLvYsN4NIOT/fmfW2HykTVPlpQ+87Ydn5szZMzOwYZqPJWTs6suGJXwG7Ippl9XYJJVmlhycT+5FovFKr+e4rY6Lw2whcd3zR7j+LpKw2kxTGZIbu/1qHUuuAT+IuMygxhRkOlXk6V1nODrb1HOnM3SGva7v3ZyjAwjjLb6/isisZyM+cGlw13Bbl61286J1mdd+8snr6pt2jghMkok42UOQpNo3Ulb7JYh4qtmV23pTzwlxkmnFMU+C8ZUQTwRFSdCIHKp0aW9oLfkaVAF3bIQMQSGaBwFLC0cJjsCuGBEGhGBTYmw1316+ddv11kW7Wb9sNBoX7Xz/FZB9vdINepn7GYTCzIp1wb693LsjoiPF4xlY0BtyNUU0CpIjaGOewS+g1Q+APOkZKSASrFN0kIE288ImWwo9mUIYRFFBXI3N0hAK3vCRF0ZgOCAIv2OXaZgfimMAPGQ7CBpWlNXQ63vvRo7r3A6Cj452SWK87vS925HzIej55ZHrBL7j3/X7TncQ3H1yrj/j2RtLs/O+80/P7zpnfjByvP96w9HQOdv6Lb+pOZPUJPrs1flBoOY5CVkrsJBKpEOQMKFXC0WmRYLLUoCp0XOji7xgNVf7Vn2hQXF5XGZF/bkMOdnW5QMJBNciiXH373tv4N37nnfj3bDcPmI62/f7IRUJGkiI9P6xj85CVjvoDVwKjuAYr5MBH4PctoMfhDqSTmaiSKxIZjkiTeeYChY/pVW+BFqoovyeCcJ9KYjkSXo7/ueKXhIGMWwyG8QqcDkFBaU0Y5Waub3bsO+wPlZmRMkBtj9BQQvoBbKqvdLTZHotyWBDLnIKOOUPW6+VeMx4YUCt0UOUqtleP4YVyimjSKn1Mry7/vvOG+yyOBDwZpFbcXIVV91NG0VUsesg6JN/ycu7qjPWbWfcGRVYXizu51H0LInXHnvvxLGCGIfPY9Js2b7mUu5463S7A6/bGXkVcWVt/4SuohB/xNYRWZGQmpqvnR+7ZJq/Va9P1kTzhTXxK1E/KdLCamEQTbQut6nCefPIiRQzsR06mgtpw+MwWOG4peFCrV5Ewg5UtqelINkSjCVqZy+NISLoVqhsp7RMc6VolGGhUlZ/GiSCIGJByu56vjdArdG7WFzVz5NHw/E00U4T7TTRThPtNNFOE+1Pg/TciYbKMdU/SNsg8M2D8TcssKz86n/DVDsq
