-- eqgen finding, format 2
-- engine: mariadb
-- version: 10.11.19-MariaDB-0+deb12u1
-- kind: wrong-rows
-- oracle: rewrite
-- what: the query gives 0 rows on the rewritten base side and 1 on the equivalent side
-- why: the second row passes the subquery's filter, so its count is 1; it gets the first row's count
-- builders: none
-- rewrite: IN as a comparison with each row
-- blame: none
-- plan: the plans differ in the lines with a star
--   base:
--   * 1 | PRIMARY | t | ALL | NULL | NULL | NULL | NULL | 2 | Using where
--   * 3 | DEPENDENT SUBQUERY | NULL | NULL | NULL | NULL | NULL | NULL | NULL | No tables used
--   * 2 | DEPENDENT SUBQUERY | NULL | NULL | NULL | NULL | NULL | NULL | NULL | No tables used
--   equivalent:
--   * 1 | SIMPLE | t | ALL | NULL | NULL | NULL | NULL | 2 | Using where
-- suppresses: a wrong result that needs these parts and few others: IN, NULL, VARBINARY, several rows, subquery
-- wrong side: unknown
--   the base side keeps its answer in 24 other ways
--   the base side gives the equivalent answer in 5 other ways
--   the equivalent side gives the base answer with: IN as a comparison with each row
--   the equivalent side keeps its answer in 28 other ways
-- test format: mysqltest
-- object:
--   base t
-- base answer: 0 rows
-- equivalent answer: 1 row
--   * | x'31' |
-- [base]
CREATE TABLE t (c_blob VARBINARY(20));
INSERT INTO t VALUES (NULL), (x'31');
-- [query]
SELECT t.c_blob FROM t WHERE (CASE WHEN (SELECT count(*) WHERE (CASE WHEN (1 = t.c_blob) THEN 1 ELSE 0 END = 1)) > 0 THEN 1 = 1 WHEN NOT (SELECT count(*) WHERE (CASE WHEN ((1 = t.c_blob) IS NULL) THEN 1 ELSE 0 END = 1)) > 0 THEN 1 = 0 END);
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t (c_blob VARBINARY(20));
INSERT INTO t VALUES (NULL), (x'31');
-- [query]
SELECT t.c_blob FROM t WHERE (1 IN (SELECT t.c_blob));
-- [experiment] eJzdVd9v2jAQ/lciP8HEKugeJlXaNGjTDYkmKtBN1VRVBi7Bq7HBdgoRyv++OydAYNXU7WEPe4K7833387tsmeMTCZZdfN8yxRfALphjLTbVMluoI/X0cSL1BG0uX6K811dau5IofO0Oe/2oO7xvnLebqH0Saobq3iDuoTTXckaYpfzgw0juAJ8kXFpoMQPWaUOwl93RuLFtF0F3FJSQhAez1CeLvpmyIlU1X6VdlEm5l9cg0rljF+2z9wWFUtYZLpSr/A1MBRWi0KcgWa/JggV/KitkHg1NNVUvdxgfK4ENSu86aH4gZ8lzMGW7JpmQMzDUGW4B3z5zI7jCRBi1CSjjLSplhoDtot5rBEoMTxfgk9ySbY5gBhQZKY6HRHcLLluWHnYt3HQOszhJymJabKFnZZcQAVaZwGBACfyJn3WwLAva1T6EtRHOgbrNwORYy8r/IqqDDZU3Cgfh5ThwZ+WqBNfD+CZwwbcv4TAMGp2gHwWNkzdNGqoz4IvaBRqBhClt4UxYJxT+3Y1UZ26ZuTIt2CxN3WsICaOp4kIJrY72+LC9WNjpOqMsVErjjqOQxo0z0Is6coQeM9aq84NLwW31X/IJyIoQJZKv+DEKw6vwip0M2GZJImh5WIHJrOdgjmvPJquqvYk2ixrPhHprD0ajpX9+17u9C4f3ewJ6ylCjt6vCN5eb1FNu1L0JmV97lxlKhvXieEBhJE+r3HaM6Zyf0WJWrofkBsKB4fLA63403kfu+N7td+KfDvO5XR/kUftfHKhWwA7dL5c/NTpbeoAte4J8Ny6X+0ZvSVWQ05w/+1el1yrDVUjynagNUv8XECkWouK/40L64SMzN3iPiOfEO5EIf0BYrVOxqsaCzfbHiS4C1XItjD300TpuDF0V5C3t1P9RCKUgUkHj/hxG4bA79lzyee2PfkE7QlfpiEN91csv9WKJd9fi1acUiUs+Q7M7Yp4Tvz1Y+AUK6f/hak11plzjTfOFF53gw+GoBWPSdYJwgPZ2EEZXaO00m8FHlCobKkrXKB6/JsBJhP4oiO4Gg1eG8oYm0R8/X/57+5fHuiA6WSRdPPmBtLa7OfwEuVGclA==
