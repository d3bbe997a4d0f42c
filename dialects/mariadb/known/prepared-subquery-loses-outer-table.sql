-- eqgen finding, format 2
-- engine: mariadb
-- version: 10.11.19-MariaDB-0+deb12u1
-- kind: error
-- oracle: execution
-- what: a statement fails on the equivalent side: 1109 Unknown table 'a0' in SELECT
-- why: the query is valid; as a prepared statement its subquery does not find the outer table
-- error: 1109 Unknown table 'a0' in SELECT
-- builders: none
-- blame: none
-- plan: the engine shows no plan for one side or both
--   base:
--   * 1 | PRIMARY | <derived3> | ALL | NULL | NULL | NULL | NULL | 2 |
--   * 3 | DERIVED | t2 | ALL | NULL | NULL | NULL | NULL | 1 | Using temporary
--   equivalent: none
-- suppresses: the same error that needs these parts and few others: @, EXECUTE, PREPARE, USING, set @
-- wrong side: equivalent
--   the other side runs the same statements without an error
-- test format: mysqltest
-- object:
--   base t2
-- base answer: 0 rows
-- equivalent answer: error: 1109 Unknown table 'a0' in SELECT
-- [base]
CREATE TABLE t2 (c_int INT);
-- [query]
SELECT (SELECT (a0.v3 IS NULL)) FROM (SELECT CAST(1 AS SIGNED) AS v0, count(*) OVER () AS v3 FROM t2) AS a0;
-- [reset]
DROP TABLE t2;
-- [equivalent]
CREATE TABLE t2 (c_int INT);
-- [query]
PREPARE q FROM 'SELECT (SELECT (a0.v3 IS NULL)) FROM (SELECT CAST(? AS SIGNED) AS v0, count(*) OVER () AS v3 FROM t2) AS a0';
SET @p0 = 0;
SET @p0 = 1;
EXECUTE q USING @p0;
-- [experiment] eJztWF2P4jYU/SuRn4YKRjBMu6t5abPgoUhs2CZMt1K1WhligjsmAduBoVH+e+91SAgzS9vtrtR9yBP+vD6+H+cEZ8SwueSa3P2ekZitObkj5oa0ySKR6To+G198FLGBKXPYQLcaLgb1VkJ77M2g/SjisOqsEhmiGdv9YA1LZjgsWDKpeZsork2i0NLADWZXWTd33MAJxiOPDltggIfREd9PxclkbE/cMZlC76Z3++r2df+H21d5+8KSTrXmdQ4I0liLKK4hiBPjpVJW/T0X0cqQu97tdTdHxLE2isE9EcYHRLwQeEoMm9CgSvZ2BtuSHbgq4M5TIUOuAM2caW7hKMEA2B1Bh3FEkJUYi4NKn4OhpWLRmtszM5xbgTHF4/IcaxK2a27STbFD74VZrHg4XS4LbG2yTkJeQAM/blMBh3EE8Dn7tOGbc/+/SdI4/CXl6gD32NpfsGj4E14toBM6mDlX5S/rXu/6zjhwvIfJpNVy7v3p22q2h6HeddvOAkyaq+9azvRX6jtXLTveLxabG9tlXcw9xe21SygBl3yBoQ6FNiKGZhnEJDWb1BTA+dNG1XcNGEQbXJyo9Vkid5J93NGlSZVIe8TAnbh+leIldMhTzE6mIpvdgfuWEpsbJlUYw2IEDpGsWHHvjicBDHg0mAW4tEqz6+/zytA/gtQdDNFleFg/pbf/Ft+b6XRSxzeh3pgWNXpC1v0UMp8v8XwOdSwSyEhiQ1NkL/R2fZJDjsLOI+Zdj9i2iCPovf+Z+vSjR+mQDkluMz1Z16Mz5ErsoDhqufVl4Z4IwxWTz5mpcFiP1IB2LwNtv7T7Hqwle/RhClCsK06TbhQpHgHTvYyhTfYOq0fRHY18OnJntMJVVsQphmfRK65QBu9SzNC7QhokIUtWYHzDFwil4A8kog0DWjErrsWfyEhGpdwOGlFcCY0kyhLZkZfsJUhe81v/swLswa6QtM/0hknBdNmRbM7l0WGfsPmMKXW6XIqnEtJ+xRUveSxSSbqxFjLyyA/lBnOwTs9wKMf4r9jOrip2bVNAszyUXXv5F0akWIsjlRsmpD0eSPYJlAIpGylULIXVAlJL2OnRo3ubO0dyRwfdC6VP6awNUwrDARScn7xjCw3lE9O5XNt465m3EiUigUw0oh71oajQCRZXJfqoqEybelb6nGFSlsL6X+TMfsD0ap8vjbw18vb/ytuLlGzkrpG7b53AG7n7+nJ3/vevUbdG3Rp1a9StUbdG3b5tb/07dYMSSavX0uOfO4sFS+vSy/IQS/R8EocsiayZerRvtz9iES+U2Bjk2Xc+fef61NkW6pZt08TwMIc1AQVZSaD0lKvxfdmiqSbY+Rj9jQ4eZmjmIRh7IyezT8P4EJ8T+7yroZqm8z+AL3V5yb8AlflvzQ==
