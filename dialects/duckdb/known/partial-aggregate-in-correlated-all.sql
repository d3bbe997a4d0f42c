-- eqgen finding, format 2
-- engine: duckdb
-- version: v2.0.0
-- kind: error
-- oracle: object
-- what: a statement fails on both sides: INTERNAL Error: Attempted to dereference unique_ptr that is NULL!
-- why: a valid query raises an internal error, unless partial aggregates are not pushed down
-- error: INTERNAL Error: Attempted to dereference unique_ptr that is NULL!
-- builders: none
-- blame: partial_aggregate_pushdown (changes the base and the equivalent answer), statistics_propagation (changes the base and the equivalent answer), filter_pushdown (changes the base and the equivalent answer)
-- plan: the engine shows no plan for one side or both
--   base: none
--   equivalent: none
-- suppresses: the same error that needs these parts and few others: DECIMAL, OR, aggregate, equality, inequality, subquery; one that is cured by a switch must be cured by partial_aggregate_pushdown or statistics_propagation or filter_pushdown
-- wrong side: both
--   both sides fail
-- test format: sqllogictest
-- object:
--   base t2
-- base answer: internal: INTERNAL Error: Attempted to dereference unique_ptr that is NULL!
-- equivalent answer: internal: INTERNAL Error: Attempted to dereference unique_ptr that is NULL!
-- [base]
CREATE TABLE t2 (c_int INTEGER, c_dec3 DECIMAL(9,2));
INSERT INTO t2 VALUES (1, 0.00);
-- [query]
SELECT 1 FROM t2 AS a0 WHERE ((1 > ALL (SELECT (sum(a2.c_dec3) = a0.c_int) FROM t2 AS a2 WHERE (a0.c_dec3 = a2.c_dec3))) OR (1 = a0.c_int));
-- [reset]
DROP TABLE t2;
-- [equivalent]
CREATE TABLE t2 (c_int INTEGER, c_dec3 DECIMAL(9,2));
INSERT INTO t2 VALUES (1, 0.00);
-- [query]
SELECT 1 FROM t2 AS a0 WHERE ((1 > ALL (SELECT (sum(a2.c_dec3) = a0.c_int) FROM t2 AS a2 WHERE (a0.c_dec3 = a2.c_dec3))) OR (1 = a0.c_int));
-- [experiment] eJztWG1r20gQ/itiP9ngGNk11ybQcqqj+gKOTeWUUg5T1tZK3utKslerJEbov3dm9erYSZr2OMqhfIl2d/bZZ94Hp0TRlWAxufg7JSENGLkgakh6ZB2JJAgP9tdfeajgSO23sKy28814J+D7anZjT2wH1t946OYbsNhEwkUovVxqcEEVAwGPipj1iGSxiiSija3FTSc1M8NaGAVaFxCY6xck/8yfJ1f62VsqElgNB6PXozev/hi9znqPiJxVMm8yoJCEMffDBoUwUrNEiGp9x7i/UeRiMOqbGVIOYyUpKIs0lkh5zfGVEC7ho5WRXLZ+dWwl2K2sdGmPr66taee8N+zWpip2m+Yqt37cZE3o03abqw2TyI/dg3bkPP/rn5+TpukeSJ01xV5iveEPGA/X0R2ePObeQZPaJdwNqKhPzb5pZssl4gi6ZzLXd5Vw4YIOF2RFY6alJachaoOOYEg+rSCyZsQDkCepHzDNN8WzDYBJFuIhvqMh4XrMVLLNb8R3XK03zJ17Xq5XjwSRq42/BAS2Szg8xpDAS+7Fim0PHegw6pKaQuGhhT21xzfGwPjgzK8NNcRgoKbx+S/bsY1OZ2C8M6zp1OgUcp04CTp02M/DtWu8BeG+TvDuAcKwRNDHKIui1b1u15g7BqA37mPYKck0uZLzggm2Roe6PFY8hM8yUKJEbROVa8jut7J5a8oVk9rTB9UkT6IBxGuZXLcDor956MNKM/46s+1L+1JHqyejoIk7g1su6R3UOyo4BRaEmgTDaMVEkbwnMB/ESpx4Hr/HuMqA0h0kzoHuYypQBS+SQaMeRJhdMhLaOmNrajmVZjqXwazpIENbUunrYvB+PsfioP/pFFKJRArlgSdoLji1Z1d2XmirIqbTsEBquCVZ7RIm98f0dgmkCve4tlNJ89P7j59s58sh0SKu0l3WbbJdWNf2kzSb7MzT9J7zP0Dk9H850k77aB0FWyrZ0456+9BPWvPe8wZ4gZ8s35fMh/J/zBHy+MytKmLB05pMHHti3dgVVUx3YNvk2WguNce6CZ3w0+g0O4d5+DSD/sSjEHOoHiDqjqgTkQuFJbnsmY8jmIcIOGNkyzrhNea/l/PD/ybnf5t4etbeucee9NBpH8NrvoySrbZgSr6xfWkwtdcqp7iVYe3e0Fstlfc8KDiCe/tyGUno3Ucggge8aOCKcqHND631HmYLbNTYOLFm4QRAGiVgHhZxDFVEDxrY0jFAPnAZ1wUiVlRKHAug8WZN5X9zbz7bJl+eaP8fPyIF7nPUbmLPbAeKIiaz5lXNr0fzWTtUtUNVO1S1Q1U7VLVDVTtUtUNVO1T91FAFVk2qX9GwgMTg5fnqH2gmcSn1HWsr9DE=
