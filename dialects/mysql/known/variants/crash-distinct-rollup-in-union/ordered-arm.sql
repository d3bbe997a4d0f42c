-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: crash
-- oracle: object
-- what: the engine crashes on the plain tables
-- why: a valid query ends the server
-- error: the server died
-- builders: none
-- test format: mysqltest
-- object:
--   base t3
-- base answer: crash: the server died
-- equivalent answer: error: not run
-- [base]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t3 (c_int INT, c_int2 INT);
INSERT INTO t3 VALUES (-2, 2147483647), (4, NULL), (-2147483648, 4), (-1, -2), (4, -1), (-2147483648, NULL), (4, -1), (-2147483648, 4);
-- [query]
SELECT 1 FROM t3 AS a0 UNION ALL (SELECT count(*) FROM t3 AS a2 JOIN t3 AS a4 ON TRUE GROUP BY a2.c_int2 WITH ROLLUP HAVING (TRUE = (1 <=> count(*))) ORDER BY 1 LIMIT 1);
-- [reset]
DROP TABLE t3;
-- [equivalent]
SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin;
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t3 (c_int INT, c_int2 INT);
INSERT INTO t3 VALUES (-2, 2147483647), (4, NULL), (-2147483648, 4), (-1, -2), (4, -1), (-2147483648, NULL), (4, -1), (-2147483648, 4);
-- [query]
SELECT 1 FROM t3 AS a0 UNION ALL (SELECT count(*) FROM t3 AS a2 JOIN t3 AS a4 ON TRUE GROUP BY a2.c_int2 WITH ROLLUP HAVING (TRUE = (1 <=> count(*))) ORDER BY 1 LIMIT 1);
-- [experiment] eJztWG1v2kgQ/ivWfkpOpAoEXavocjqXuMSVY0eGXHU6oWrBa7PXxSbrdQhC/u+dWWNjSCBJczpdJX+K1573feaZISui6FiwlJz/vSIxnTFyTtQZaZFJIrJZvPV+8pXHCj6p5RyO1eviZXon4Nl2h/D8jcdBdZgmIkAz+jjShgVVDARCKlLWIpKlKpFoqWcOhker09wwB8bA7rvW5TEYYEG0ju+PwjOxtcd7KjI4ddrd990PZ7923+etPSInlcyHHCLI4pRHcS2COFFuJkR1XjAeTRU5b3ffneYYcZwqSSFPDGOEEU84eolBCZ3W69NpCrRTIDwnC/yyL8KTzt7IasGPWvv0u3V1HegB4Xqu+7x2D+m3D5TxpUHuWnx1uM9l+e962y3OCC9V0CWTBe7GGRcBkyA5pinTopJTUDoniHyGUFqV+gViSnYBQ6Gk0Yxp8Kzw2xSMSRbjR/SjTYJ6ylQ2LzTSBVeTKQu8MCxA1iKzJNBNMAIL7C7j4IxhAK/RSxWbbzeSz2hANiEo9oA5DSzH6g2NtvHJ964NdYbtSE+NW9f2XMN0HONoLTFJslgd/XK8JdgxPnu2W566BugM/VvL6Pve7Y3x8S+QeFdQifHFHl4Zvuc48OHK/NN2+8aRlr0wjtrGbxe/Vx6Ojw3Pv7R81G8bjn1tQ3xIDkoyHXqZUS+ZzUEHsxIsVPVPAybYBC864KniMTyW/Z5kap6pojTsYS7rWg5XTFKxy2oF3bUJlHVNg/enRD/zOILTlyvLt766lnVpXSKQAQXJrG7XBa2AtLaGEhWcQhSEoilBx0ysafYJmzsgS7Mw5A8IyBxCWkyZZCUEIplkc21hRb6xZamglgIdr/BVjnlM6b2WKrTuMogmXJbHREIDPDIi+Iyvu0BRLrR7wOcDsCWiHdHHQ67biNQK78WF+gIqqqkT+wIL9InLdHMtqaJSYm8BekEgmcNFwKQAWxUUwagsuLpWWZgnurQ8jpl8OwLMKJIsgpEFimEiZ7XRp+F5QgXCQya6nma/71t9c2hVICkxjBcso2qEqEzi5a3xFApafqqmjx4+G5WQC4X5FGP5B2H3OeHxE71xEI2dN6KxdnFIDU/e2SH/3bf6jw829EfPc6rLQvpBDGep9qJ587luqvNpiNkxWHA4ei1qV4S22aDyR+1XZ8J6K9Z4rQDZI/zN5lSyDfoGPdMx/SobvUxdGKt2XkMfGZjXiE79ZwuK60qUWCSO5dpWsbU9CcpXFvW5bMquPNGgPZgTzoYfzarnXd+YvjXYSqvzwrx22f9/ThOwYeQv4fKfhvUCDsv3urlwc1neJCkvzkpmLK8NpfWW8N/MphePx9cL84hjtn3LtXyoMJKdtlD9gHm0EjZ7XLPHNXvcT8JozR7X7HHNHtfscc0e1+xxWK+s+l+h5he4Km/8D9QqLaW+A5zktvU=
