-- eqgen finding, format 2
-- engine: postgres
-- version: 18.6
-- kind: wrong-rows
-- oracle: write
-- what: a trigger sees other rows than a SELECT with the same condition as MERGE finds
-- why: MERGE moves the row to another partition, and the statement's trigger does not see its old values
-- builders: postgres-expression-partition
-- blame: none
-- suppresses: a wrong result that needs these parts and few others: AFTER, DEFAULT, EXECUTE, FUNCTION, IN, IS NULL, LANGUAGE, LIST, MATCHED, MERGE, NOTHING, NULL, PARTITION, PLPGSQL, REFERENCING, RETURNS, STATEMENT, TRIGGER, UPDATE, USING, aggregate, equality, rows lost, sort, subquery, text
-- wrong side: equivalent
--   the base side only computes what the statement must do
-- test format: pg-regress
-- object:
--   postgres-expression-partition t1
--     base t1__base
-- base answer: 1 row
--   * | 'a' | 1 |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t1 (c_txt2 TEXT, c_int INTEGER);
INSERT INTO t1 VALUES ('a', 1);
-- [query]
CREATE TEMPORARY TABLE expected (c_txt2 TEXT, c_int INTEGER);
INSERT INTO expected SELECT t1.c_txt2, t1.c_int FROM t1 JOIN (SELECT g.c_int AS v0, count(*) AS v1 FROM t1 AS g GROUP BY g.c_int) AS s ON (t1.c_int = s.v0);
SELECT c_txt2, c_int FROM expected;
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_txt2 TEXT, c_int INTEGER) PARTITION BY LIST ((c_int IS NOT NULL AND ('a' = c_txt2)));
CREATE TABLE t1__1 PARTITION OF t1 FOR VALUES IN (TRUE);
CREATE TABLE t1__2 PARTITION OF t1 DEFAULT;
INSERT INTO t1 VALUES ('a', 1);
-- [query]
CREATE TABLE audit (c_txt2 TEXT, c_int INTEGER);
CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN INSERT INTO audit SELECT c_txt2, c_int FROM changed; RETURN NULL; END';
CREATE TRIGGER note AFTER UPDATE ON t1 REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION note();
MERGE INTO t1 USING (SELECT g.c_int AS v0, count(*) AS v1 FROM t1 AS g GROUP BY g.c_int) AS s ON (t1.c_int = s.v0) WHEN MATCHED THEN UPDATE SET c_txt2 = NULL WHEN NOT MATCHED THEN DO NOTHING;
SELECT c_txt2, c_int FROM audit;
-- [experiment] eJztVm1P20gQ/isrfyE9hSqhHLRUlc5NlpAq2JXjqK0qhBZ74+zh2Ga9hkSu//vN7NqJQ0qPqvflpH4h3mV2Xp+ZeUpLsZuY59bZ19JK2JJbZ5bqW10rSONimezcB9dqpY7gf2qdwXkrv1Jwmd/F8O3Tzz4cbkUSbk+LNA5RkzlfaeUxUxxE5izOedeSPFepRGUDe+p3yl5F7ClB8RfwnoeR9hBeFkkuoqT1MkmVU8Tx5vzARbRQ1lm/97JXoaUkV5KJRNUKJA8Eep/Ao6rbig1E9kMzlya0sePTEfW20cFFOzg8Pj+2Wls7vNL6y5i3xtrsPYsLOB31j0+PX786OT5Ff78rcriReV39VJKOn5EkPKcP+J+Whz5ftexbzHrSt351dYU6Yrbm0oR5U4g45BIkszRXESTokK8y+MlFmhxmTCqh4EvrkIKBtjMLy8AxpHKjuH/a/7N3enJ00j/pv3ndPzmt2rDdlFT/HukPjV/wZS5ZtOQ63NLK8I8pceeAHZB3xAhiaZTkGg5NZAMGWYT3qVy2UBKkS3CaW5ioGC+mA3tiexvk6Jq/I2W/Qp1MRtq/qX1J4ah/dM5VIdFz673rTtBIzIzghDpjasC1KZyuW61p695EKC5ZvNeAxg0IbqdMHp+jyxzgitnWOTb52zZ7dQV2UikigZcj6lDP9unQqjDXCyij5Mmjmt6wnP9L6Xo7lXpUkF3NgB1Ej1aKdYIsZeZN/iBUsOChO58bpHatZRqaQQE6+F0hwBxHF37mXa54tpvVTxLSOoVrDGSdKLbSGjMexyKJNIaCtGhC5asgLkIMd/P5sgwq+E+cJpHumzNIesaZQlx0SXnU7/XIN/Lmz15PAyQPJAMPEW4ehWzDHLz86Hq294X49vsJJaWqSKccgnCFEGVC961FPc/1rqkznF77nu1M7YE/dh2ETTPjwetiPhcr4ymbA1p0cOacJtxLH8ZJziUqrGcFnAS+taZ0Qgc+KXUN84qce+4liXgCiFP82oh1ehBPzHJVvcAhl3cEBpQUyxsuebgb/MHqAIV5EqkFiH/7RiAdGlgPxqfycZ8tuYz4YZGFYNDaNsOrlz1I+3zOA9Q++ziEnG1Af0m9EcVp6+q0zaZjZ0RKnDHgeEVch5RpUpFPF9Qhl7Y/uKDDkiVhRXy8McrIlELcAKFaznH9RtaIDV28uwDVGC1gHfOla9XqYwSXLkR7df5etb9X7X+7aruQSexg9MlMNwV7guspyHL0th60YAK3bnu97e0P2/myKYozm0xw4DyGKJxhDOKcvKAevXYoHeKC0GPn1sxwSMOCS944VHdf2/KHVOC+j/lcta8dsBVa3Z12YbFgeXOI2Q2PaxR9x4tHa2Y7/XDMpBmOrhR31gd37OAuNLXa2h/CVLvXHtwVXK7b/5ryGAdO1wpFrkSCs6cueVqorHgiw3s7N9pdutgF2xzf957Ob3dfuR0Bl4rMcNyjKLCgDg17qUmKPRp5dNSelVqo80eLpOzwEtOEm3H2BBvBbS5iheU1jb8Jpv9DsMxlunxu6aNfrPwOGiOZFpnWUFq3fL07Hp5VL9Sv1jqpJWqosIQLdq+VGiN3Bfg+XzfHVAJX2rWJFFksRc0iFBOx9hYJBQwMvbyBpoi50CzaagHPbXoMelZPD6RQmM5zIfMtLHOYAxKnAmyiapvLXOfS9H0j+ktdlfyPCPNeeVsLudWPP3iQt+WhXzVhLnKdNb3yTXnrVjA+6yLUynGNsUwoSHydfs1/eXCLLTobjv1rdzLUWYDuDNtcQDJYPujGoaEV22iPkBE1bY46msx+bSjl+czR7JDAvuKdF8Sj/sxzpkTBCIy4JBPbGc1sYE5ZnEXwFPfowXs6GjuwTqfU8w2lYkUoFGmY4aAmhcGCJREP39ZaCW6OtwSI6QH40XBabzyCpaztE/vch8+S38NmMpwMfjx6DphzBpqwiSWLeFXzX/ClNkHOXY9Qe3BBpj5ovYSqE/qZDmb7IVpXNc4xC0PP/bgrQIAxDOyhRtZjBrdBO/DnINU4cB1ab8m6CRAf9SfQfp6pehSyoNn0RQIcvOl0zrAz+1DrJVuf62Zvii/5vMhbjEJPZTwrWXA9a6D+7s3fPNiw9OofzoqacA==
