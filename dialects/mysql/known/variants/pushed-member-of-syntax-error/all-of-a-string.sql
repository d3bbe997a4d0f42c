-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: error
-- oracle: object
-- what: a statement fails on the equivalent side: 1064 You have an error in your SQL syntax; check the manual that corresponds to your MySQL server version for the right syntax to use near '<not>((`eqgen`.`t`.`c_int` <> ' '))' at line 1
-- why: the query is valid; the syntax error is in the text that the optimiser writes when it pushes the condition
-- error: 1064 You have an error in your SQL syntax; check the manual that corresponds to your MySQL server version for the right syntax to use near '<not>((`eqgen`.`t`.`c_int` <> ' '))' at line 1
-- builders: union-empty
-- blame: derived_condition_pushdown (changes the equivalent answer)
-- plan: the engine shows no plan for one side or both
--   base:
--   * -> Filter: <not>((t.c_int <> 0))  (cost=0.35 rows=1)
--   *     -> Table scan on t  (cost=0.35 rows=1)
--   equivalent: none
-- suppresses: the same error that needs these parts and few others: derived table, equality, set operation, subquery; one that is cured by a switch must be cured by derived_condition_pushdown
-- wrong side: equivalent
--   the other side runs the same statements without an error
-- test format: mysqltest
-- object:
--   union-empty t
--     base t__base
-- base answer: 0 rows
-- equivalent answer: error: 1064 You have an error in your SQL syntax; check the manual that corresponds to your MySQL server version for the right syntax to use near '<not>((`eqgen`.`t`.`c_int` <> ' '))' at line 1
-- [base]
CREATE TABLE t (c_int INT);
-- [query]
SELECT 1 FROM t WHERE (t.c_int = ALL (SELECT ' '));
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t__base (c_int INT);
CREATE TABLE t__1 (c_int INT);
CREATE VIEW t AS SELECT c_int FROM t__base UNION ALL SELECT c_int FROM t__1;
-- [query]
SELECT 1 FROM t WHERE (t.c_int = ALL (SELECT ' '));
-- [experiment] eJztVm1v2jAQ/iuRv7SVaAWUQYc0abRNu0o0aEC1TVNVGeIEr04CfimgKP99d04IoWyTKm3StPWb7dzLc/fcPZASTSeCKdL9mpKYRox0iSY1Mk2EieKd5+kDj/GTXs/hWj7nj2oh4HzjjeH8yGO/vMwS4WMYe723gQXVDAwCKhSrEcmUTiRGuuiNxodpPXN6I2d0c+25l0cQgPlhAe99npnc2IxPVBi4NRutTuvstN3qZLWfmByXNmcZIDCx4mFcQRAn2jNClPcl4+FMk26jdVLPEHGstKRQJ8K4R8RTjllicMKAMlnaL3gWdM1kDndiuPCZBDQm5kl8zKK5XltUklPA1yUjt+9ejJ30InOuhoNbJ1WZc+fdDDyn1+87e19tgAybzRB9WtbXbjZbUF+j3e403tTfnp51TrMqhUCdXukm0mo5BJyBpGHEbEkp2s4Aq2TxM+ATqtgO4v3k9Z1Mv4x8jwz9ueC2/zYoBFBMm3nuo5ZcT2fMHwRBzlmNRInPcspgvhaGQzqGEF7ipzSb787lkFGfbCFotqqQ3MhJ1M6nD+7QdQ71ieXCeWe5PiysDpyDIxx6LZmNsQk9YoJNcaR9rjSP4bgZ1sToudE5ELaay6pXn2smqXi+kvmuNggUUezwU4PYM49DuFmED57rXrqXJLNdT6JqXA+8fFKr6gUVnKriLOiEiUIhfhDxGaXKBAFfIf0ZAFrOmNyt3EwWhklcnCCRUUV4FgbGhgfcQpGJsNZ35x/v3OGXskqrJ0WP00Vmm0tlaLdi1Lt1id1nbSTCIeeDQR8TCRoW6EotaFstKFyrnAeYnYGmwY7viGcpmdjCvIbfz+jY/bylFKanSmr9ZaQmMSNbBvKBD2Vi5jZASh7ZekOZXttup/iUodOMPlmr3AuYETxYb66JhIXfCyJ4xIut15QLOwCwjSuQWtxu3DUkF8WUVNo0iAtioH6ru6gDWMsVl2rbRKWplKglsKs4V/9GIQiBhxxH69r13GFvbPfJ4ip/0PY07VWIXoXoVYj+hv3974QIxtSU/9eQbAUjMZh8g4lTG6vvXIkBNw==
