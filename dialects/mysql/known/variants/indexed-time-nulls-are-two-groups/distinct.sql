-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: wrong-rows
-- oracle: write
-- what: after the same writes, the query gives 1 row on the plain tables and 2 on the equivalent side
-- why: NULLs are one group; with an index on a TIME column they are two
-- builders: compound-index
-- blame: none
-- suppresses: a wrong result that needs these parts and few others: NULL, TIME, UTF8MB4_0900_BIN, collation, index, rows added, sort, text
-- wrong side: equivalent
--   the base side keeps its answer in 16 other ways
--   the equivalent side keeps its answer in 16 other ways
--   of 10 other objects, 10 give the base answer and 0 the equivalent one
-- test format: mysqltest
-- object:
--   compound-index t1
--     base t1__base
-- base answer: 1 row
--     | NULL | NULL |
-- equivalent answer: 2 rows
--     | NULL | NULL |
--   * | NULL | NULL |
-- [base]
CREATE TABLE t1 (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin, c_time TIME, c_txt2 VARCHAR(40) COLLATE utf8mb4_0900_bin);
INSERT INTO t1 (c_txt2) VALUES (NULL);
INSERT INTO t1 (c_txt) VALUES (NULL);
-- [query]
SELECT DISTINCT t1.c_txt2, t1.c_time FROM t1;
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin, c_time TIME, c_txt2 VARCHAR(40) COLLATE utf8mb4_0900_bin);
CREATE INDEX t1__1 ON t1 (c_txt2, c_time);
INSERT INTO t1 (c_txt2) VALUES (NULL);
INSERT INTO t1 (c_txt) VALUES (NULL);
-- [query]
SELECT DISTINCT t1.c_txt2, t1.c_time FROM t1;
-- [experiment] eJztWG1v4kYQ/isrfwlpaQQk5LjoKtUF54JE7Mo2l56iCC32GrYxa7JeJyCL/96ZXQMmuTspX6pWRYrIzrIzOy/PzGNcWopOU5ZbV/elJeiCWVeWaltNK8rSYiEO9qOJWin4Sq2XIO6P6838KYX1F9vv39h+46J1SvreaGSHDilU0ltMLyatj63WZMoFHH7kIobTofNnCNI8S2O8yMgP+u6UKgZHEprmrGlJlqtMah8yEVHVKFubU9Bk8Uy7DjqFyPlM1HREptwiTXfyC+OzubKuemetDV4hciUpF6rSlyziGJYAnU2zHjOHxdugza6JOhzeOrWojLSPCuUfR9W3gxBjInZA8Hg9ttL6zdxteWrOJLrCIOPmHnLSO+9ddT/C34m1eU8aWmfd96VhpTr/i9qjnL3ob3Cd0jWTpg7TgqcxVAA9WSyzQsS/QCxsBc48U8mpwKqU0aZJyniDaWHoUglfpgVY75xfdjq9i/Neu9v50MX1pt5m+xzvMGcaDpxIJJ0tmPa3RKU5OCKZeOXVlObswJe3PrQOrvyhZYge49dGwUDOVLE0OvkLV9GcxV6SmJw1rUUWm2KADfZUcLiOoQvv0csVWx4C/k5yxQLYxkDWQtGVtrhkacrFDF2GYAodauCMnH5IoHITvdXQEFlFaRFjAgCco7ETNKA6+EWaiVloughNR5KCY9iHvoOoDZ3bPzzf9r+S0P595JBSbUijHIAquInI0cDBrnUmgeMGw3D4xZnoswHYs4Ng+NkNJkN34vkDx4ct14ODo+sJ2B8EWNHt1IVwiiThK+MJTRSTOmojZ4L52ctQ5EzilRWaQeKoa90NwxviO/2xH4ADJG6IU5wgjSoZLTJ2h55L7NGIVFuC/Eza5Nr3bklM7m4c34GtT6TT7p42Sd7gB/r0TJCfyMXlZfcS1KZa6rRxHcG6MkKb8DHFj6gyWFf79CspU5pD/mx38F2Du1OnWz9Ljdd8Y27JK8t8fxKSI4rFlEkWV4WspoNkSwb/TlYn0IYAwpmabyA2PTQ2UL4Xk93SSjK5qE0yrpNsHcwKQFCSsAitD93A8cPdrDMiGbqhV6Gj6ioIocTxoR2E3sMyjd2+N3ZDZwB7SUpnW8BrDNSH6ZF3j7x75F3dG6YdDXe95ciHpiE03KsVagStLWm6D9Z2v+7S5I5HIygVqD4VTK63qYYulDOmqYrmGE7Fhvd6SD8aKoRIAAJsy1pLKpVAyjXiI1vnO3MS+E7qnNzvGrcCM2aZLrmC3FQZ0ozLokcE2TjsexrAVOKjxda4ZEmR11Ks2Q1lJQuGSDmS5ZEsj2R5JMsjWR7J8htk+Z/iys7uR+8/RJo+o7G1/5Fbgbaaq4NhEA5dWKj2mXGvWS3BMTNs9RRSkmntrdGApTgHm1bMc8UFjkS8FxiqUMtCmX5hq6WsK/kssdBxwBXPxOGA22MbYq9A/dyy9Bq4HckNR/7EdZwBDE4M8P3mMdk18+3vm9evDbJF3bwLWrHVPBjONOU03wopnbK06slv2Hz1VmJP85qF6niaQaGX2kJZgUkrqDWyg1Xi1gbjmNNnfcpoPRXgTbLeipmM4bHgtZGUL3j1lKMoT/X1+FwEbagfPhZZzBOu3wZZtep6W9hDH+mexBcpmKBrLnO1fxCB5pEa6w8YVCb5jGPqPzuu49uG8LRfO9y+eZdyhOcRnv8qeAIdFLu3h5j4HBLsTf8CfO2m9d/eCLUr
