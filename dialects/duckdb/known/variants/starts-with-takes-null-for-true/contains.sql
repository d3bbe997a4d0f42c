-- eqgen finding, format 2
-- engine: duckdb
-- version: v2.0.0
-- kind: wrong-rows
-- oracle: rewrite
-- what: the query gives 0 rows on the rewritten base side and 1 on the equivalent side
-- why: the CASE gives NULL, so the filter keeps no row; it keeps one
-- builders: none
-- rewrite: the WHERE clause evaluated in the select list
-- blame: statistics_propagation (changes the equivalent answer), expression_rewriter (changes the equivalent answer), filter_pushdown (changes the equivalent answer)
-- plan: the plans differ in the lines with a star
--   base:
--   * ╭─ Empty Result ─╮
--   equivalent:
--   * ╭─ Seq Scan ───────────────────╮
--   * │ Table: memory.main.t2        │
--   * │ Type: Sequential Scan        │
--   * │ Projections: c_bool2         │
--   * │ Filters: c_bool2 IS NOT NULL │
--   * │ ~1 row                       │
-- suppresses: a wrong result that needs these parts and few others: BOOLEAN, CASE, CONTAINS, rows added; one that is cured by a switch must be cured by statistics_propagation or expression_rewriter or filter_pushdown
-- wrong side: equivalent
--   the base side gives the equivalent answer with: bare column names and aliases; the rows of FROM stored first; the rows of FROM and WHERE stored first
--   the base side keeps its answer in 47 other ways
--   the equivalent side keeps its answer in 42 other ways
--   the equivalent side gives the base answer in 8 other ways
-- test format: sqllogictest
-- object:
--   base t2
-- base answer: 0 rows
-- equivalent answer: 1 row
--   * | FALSE |
-- [base]
CREATE TABLE t2 (c_bool2 BOOLEAN);
INSERT INTO t2 VALUES (FALSE);
-- [query]
DROP TABLE IF EXISTS eqgen_part;
CREATE TABLE eqgen_part (t2_c_bool2 BOOLEAN, flag INTEGER);
INSERT INTO eqgen_part SELECT t2.c_bool2, CASE WHEN contains(CASE WHEN t2.c_bool2 THEN 'a' END, 'a') THEN 1 ELSE 0 END FROM t2;
SELECT p.t2_c_bool2 FROM eqgen_part AS p WHERE (p.flag = 1);
-- [reset]
DROP TABLE eqgen_part;
DROP TABLE t2;
-- [equivalent]
CREATE TABLE t2 (c_bool2 BOOLEAN);
INSERT INTO t2 VALUES (FALSE);
-- [query]
SELECT t2.c_bool2 FROM t2 WHERE contains(CASE WHEN t2.c_bool2 THEN 'a' END, 'a');
-- [experiment] eJytVdFu2zgQ/BWCL00BJ0hybwEOqOIwvQCO1EoCWqAIAtpa2bzSlExSdQxD/95dSrLlpkAvwD3ZuySXs8uZ0Z57Odfg+M23PTdyDfyG+2s+4YtKN2tzkl88z6tK06Lf1Zg4LFAas26jMbhNkpmIYoy/K1P0CYxWlS6oXBc/hRu09IBbSqkdTLgF5ytLBadRlp/tL1sWZayv9x5LQLEMSPFwY5xamtFhU/m40foQb0EtV57f/HVx2dJdxnkrlfH9eQsLRT0YPNNSXG1pBZv90DXHb7umfkjdQF+1fXqivVruwHaTmTdKF2BpBtJB2G6VNHgvp4EAAdwPNTogw1ixUGnlcg0B057WVljMgqFFuieUxOMOfFN3J9xW+cUKiqQsO+wTvq6KbihYATaNwsuAALzlnPNQdw0N3aewtcp7MJ8bsDvsZRN+saqHF2ovEzMxzZm/vuhpwe7T5BFj9uUfkQqGE/c4b3eGbykoF4/35hS/k++YiO8m9Iee11sI/Q4YMtCw8LhQKOeVwb/D41aNrxvfIYaX2o5PpVByel/klqrMKZ1HJMauX9EaE8osMRUnseBteKFqPS4e45GCT06UIrWSbgi0nIPupdHVCuN4joW4E3f8FwK4pizVC5GlRTzbFdiTAUylJgqWlV2P1EYPcO5RK9RmpcOkptEsSg8SPMweJTRh+6uWpivtMsgvF19zDMNPEIJvLOEZdFpq2W2cJo+folRktOtUTX2pPwFdIH/PTXUOOkjj91iP9CC9B14gYOLFCHMPLYsexSnmkDliHiG9+j3S/8yO45GZ8mClPhpaP8EOP3IXmfL2/Xxpq6YOFNnz77AbGOF3YUp7SrXE0pX8EXZ1qt00SLdyN4SVRfd5VUSrteotCHmgA7/QHF7QAclqSPqqVMHD+EheielHiLCDHZIpkQLulXVH8TkvrSVjQ+toCYJaKprdRxGLNMoDywOugzu3NHHyk1N5k9kXKd2E1yjtg492voJF2o5PAbAd3IjIcJcmn1ge3c4Ee7hn4utDlmcMNkswz7W0pIppKhBHv+e4ws789fPgQP1nZcKIO+whzsVHkZJOHuJMpDllkvHZV343YUfqvtXsutQVEzPcfkn5wT2J5d1N9cUIbVgdocHvYt0b7Vl9EVr4m129J3GQM9Dk/3+HbskRHWo7mf+LxuyG1/0JL0OXIA==
