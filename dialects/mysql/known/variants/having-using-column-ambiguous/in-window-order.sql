-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: error
-- oracle: object
-- what: a statement fails on the plain tables: 1052 Column 'c_small' in window order by is ambiguous
-- why: the USING column is one column; the plain table refuses its name, and a view accepts it
-- error: 1052 Column 'c_small' in window order by is ambiguous
-- builders: same-cast
-- blame: none
-- plan: the engine shows no plan for one side or both
--   base: none
--   equivalent:
--   * -> Table scan on a3  (cost=2.5..2.5 rows=0)
--   *     -> Materialize  (cost=0..0 rows=0)
--   *         -> Window aggregate with buffering: count(0) OVER (ORDER BY cast(t0__base.c_small as signed) )
--   *             -> Sort: c_small
--   *                 -> Stream results  (cost=0.7 rows=1)
--   *                     -> Inner hash join (cast(t0__base.c_small as signed) = cast(t0__base.c_small as signed))  (cost=0.7 rows=1)
--   *                         -> Table scan on t0__base  (cost=0.35 rows=1)
--   *                         -> Hash
--   *                             -> Table scan on t0__base  (cost=0.35 rows=1)
-- suppresses: the same error that needs these parts and few others: SMALLINT, USING, aggregate, derived table, join, sort, window
-- wrong side: base
--   the other side runs the same statements without an error
-- test format: mysqltest
-- object:
--   same-cast t0
--     base t0__base
-- base answer: error: 1052 Column 'c_small' in window order by is ambiguous
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t0 (c_small SMALLINT);
-- [query]
SELECT 1 FROM (SELECT c_small AS v1, a1.c_small AS v2, count(*) OVER (ORDER BY c_small) AS v3 FROM t0 AS a0 JOIN t0 AS a1 USING (c_small)) AS a3;
-- [reset]
DROP TABLE t0;
-- [equivalent]
CREATE TABLE t0__base (c_small SMALLINT);
CREATE VIEW t0 AS SELECT CAST(c_small AS SIGNED) AS c_small FROM t0__base;
-- [query]
SELECT 1 FROM (SELECT c_small AS v1, a1.c_small AS v2, count(*) OVER (ORDER BY c_small) AS v3 FROM t0 AS a0 JOIN t0 AS a1 USING (c_small)) AS a3;
-- [experiment] eJztV21vGkcQ/iun/YQrbHHgOLE/lYQLJXKgArdRFUXRws0d2yy3eF/AFPHfO7N7B2enSWy5X1rxyTezOzPPzsszZsssn0ow7OrjlhV8AeyK2RZrspmSblHc088+mwWXEg/tZomK/UGlNrcSpcn77vX1YHiDii+iSFEThLmSKfnz4icfQXILeCHj0kCTaTBWaXL4pju5aWxbu6g7iSaD/jDpnaADSPMS6M8BABsUFvUrLh1KnfbLi5e75jdOT+n41Q7jusKIvKjFLZQdOnxAJa9B5HPLrlpnL3YEszBWc1FYiv2JYM4E+S/QhvxptfYn9C35BnTAOHVCpqApPZil0xk3AY0WHHFdMcoXEIptBTG+jC/O4xdxfNk+f9U+v2xdXOzqhdgXAANlmucL8Ji2dGmOwTQUDyJPuYEfBG3dC/Fdz/hCeqN3ig4MWLcMNmYt7GwO6SjLQl6abKFSCGnBwt06geGAIDzFzlhY3i/4GHjKDhAs3NGrJsl18uYmiqO349H7qFGKZbaoh1ZxM+LxWV3TbkYz5Qrb+OkkGv2ejKPGaNzDP6//qAxP/L1OcGpbJPFW9G40GFZSHP02GQz7UaOy8Ca8QxOiwSOsgE9AwowaIBXGigI/q25Tzi6dDc+Eu6WuW10LC5rLh5MU5ixmmKJyAlcx89+iyFH68EsyTj4Pk6SX9NjO11Qt6n57oMUKKJO3DvTm+UDHkDGaDBxooYrQaKGrarzxOLjNR3jn8Q/8t5/k/wMmV63RJHP4YB/icNjNcw05EhWdK72o8Z5voNPAfVpJf7vfHyf97k2yL1PVZajgOt9ziHWaJq6saCZ5dVSxT3xGo3kwyYS0NNSedtD5EmYEJYwC5XvJcUztHIz4iybcagdeaUV4EjlR2hPDMyqYCuS/w5Xp5ldlygAUMXRbSA/b1SrSeVKDvlOiQAMJma2rh+gsZc17i4pLwSmRnATJpyDLCv1DqAdUZ1yWibsKqVrirOECovA45JSNUIlHxo+fG7+oONAZb1sjfDxez0FDdSPXyi39pS37ApvKn934JtySakfVmvOVvxWsbh2CzTaV6JvhKydSLES5KiwX0qNDCr/DHUgrgQhaZMJvOVajiVHZYWs/S+XyoLK+FdocSMRYrjW1JxL8rpa8jk9eYLvq7nOS+b/MlsKGFDR4/WSYjJFkKAke1/6/ma+27XFFHlfkcUUeV+RxRf5HSf+4Iv/9FYmU4fa/cWm46Cf6aPonjq2pbv0N8bN1wQ==
