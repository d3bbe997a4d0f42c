-- eqgen finding, format 2
-- engine: mariadb
-- version: 10.11.19-MariaDB-0+deb12u1
-- kind: error
-- oracle: execution
-- what: a statement fails on the equivalent side: 1140 Mixing of GROUP columns (MIN(),MAX(),COUNT(),...) with no GROUP columns is illegal if there is no GROUP BY clause
-- why: a prepared statement that is valid is refused when it is executed again
-- error: 1140 Mixing of GROUP columns (MIN(),MAX(),COUNT(),...) with no GROUP columns is illegal if there is no GROUP BY clause
-- builders: none
-- blame: derived_merge (changes the equivalent answer)
-- plan: the engine shows no plan for one side or both
--   base:
--   * 1 | SIMPLE | t2 | ALL | NULL | NULL | NULL | NULL | 1 |
--   equivalent: none
-- suppresses: the same error that needs these parts and few others: @, EXECUTE, PREPARE, USING, set @; one that is cured by a switch must be cured by derived_merge
-- wrong side: equivalent
--   the other side runs the same statements without an error
-- test format: mysqltest
-- object:
--   base t2
-- base answer: 1 row
--     | NULL |
-- equivalent answer: physical: 1140 Mixing of GROUP columns (MIN(),MAX(),COUNT(),...) with no GROUP columns is illegal if there is no GROUP BY clause
-- [base]
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t2 (c_int INT);
-- [query]
SELECT max(a3.v0) FROM (SELECT t2.c_int AS v0, CAST(1 AS SIGNED) AS v1 FROM t2) AS a3;
-- [reset]
DROP TABLE t2;
-- [equivalent]
SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT', time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536;
CREATE TABLE t2 (c_int INT);
-- [query]
PREPARE q FROM 'SELECT max(a3.v0) FROM (SELECT t2.c_int AS v0, CAST(? AS SIGNED) AS v1 FROM t2) AS a3';
SET @p0 = 0;
-- [may-fail]
EXECUTE q USING @p0;
SET @p0 = 1;
EXECUTE q USING @p0;
-- [experiment] eJztWG1v2zYQ/isCPyWAEthJsBb50nox6xlrnc5ysQFFUNAWJXOhRJsvdgzB/313pKXIyTKsLx8GTJ/MI3l3D+8ePjJYEcvmkhty/bkiJSs4uSb2gsRkoaQryqP5xRdRWliyuxWYzXSYNGsJ4/FkBuN7UaaNsVQyxTDevPOBJbMcNmRMGh4TzY1VGiPdDJLZSdXbR4MkSsajCR2eQgCe5gd8b0NmMvYZN0w6sC76V6+uXl/+dPVqH7+w5azZ83oPCFxpRF62EJTKTpyUjb3lIl9act2/Ou/tEXFprGZwToRxh4gXArOU4IQBtdr6FRxLtuM6wJ07IVOuAc2cGe7haMEA2DXBgnFEUNUYQ6K65hAo0ywvuM9Z4doSgmle1nl8SHA33LpV8DBbYRdLnt5mWcAWk0KlPECDOq6dgGQcAXyNn7F8dVz/n5Ur098c1zs4x9r/QkTLH/BoCX1Pb2ZRwR5O2OX5pncavZvefohODvP24tzzCHu86cVR3w/6YZO9OEWTXSLLNPcHrJMmXPIFNjUVxooShnW7lLMrZwNE/rDSba9BnmueA9/AMVO6aPEW4Gpe4IJW0u8djaZ0NJjRhs54COAjspDp3LM4GXygxHPAOo29CjMQXbKw4+P45tcEtzyh0SHCI7YpzzA5h+sgFDSW+HMHEoC16RFsdCakRRJ5ssU1+E2f+LEoc7B+/4VO6ZcJpUM6DE5aFe0yDLkWG+Bbq13fV9dn2Fui0UhFC27vZbjx8+jvBRyZyadSEprSJ99chgl4pSQ+EjomBTO1IdmcywNH/ibmkytqXJaJB7zOe4C0XXLN6wuUa+VWPkJF7vmudrA7z7QKp/Z4jiXb+F3Ba+0ATbarTaVBPp4FkaIQBw2xTEifPvZsxnNUeHdFJrwIkVZbb8vgvoWKer1CVcECvRPaPDbdWKY1KhPc/f1jdTw1UbexLfXerlpPqqW0yAXyf0QndApKgkXwuJqvDUo5M/b4LjEkZa3o36aj/tvZb305O13tdPWrdPUZgzqd7XT2v1mtf6ezx394O1ntZLWT1f+ZUHSy+uNlFYTBNQ8Th7+zHguy/qVHnCHq1PEiTvnLUDB9759J3uClWWixsl6YpvTjYEqjdRDbau2U5eke9iR0FlXKQgsGBp9yPBpcODuLPhdsd5ZBqe7Apn/Qm08zDPEpGU9GUeVfYPC9qwnDjiP8k4d/dzFw927nf4IGmbokfwE6VB6D
