-- eqgen finding, format 2
-- engine: duckdb
-- version: v2.0.0
-- kind: error
-- oracle: object
-- what: a statement fails on both sides: INTERNAL Error: LogicalAggregate::GetExpression - incorrect table index
-- why: a valid query on an empty table raises an internal error
-- error: INTERNAL Error: LogicalAggregate::GetExpression - incorrect table index
-- builders: none
-- blame: none
-- plan: the engine shows no plan for one side or both
--   base: none
--   equivalent: none
-- suppresses: the same error that needs these parts and few others: EXISTS, aggregate, equality, sort, subquery
-- wrong side: both
--   both sides fail
-- test format: sqllogictest
-- object:
--   base t1
-- base answer: internal: INTERNAL Error: LogicalAggregate::GetExpression - incorrect table index
-- equivalent answer: internal: INTERNAL Error: LogicalAggregate::GetExpression - incorrect table index
-- [base]
CREATE TABLE t1 (c_int INTEGER);
-- [query]
SELECT 1 FROM t1 AS a0 WHERE (NOT EXISTS (SELECT (SELECT count(DISTINCT a1.c_int)) FROM t1 AS a1 WHERE (1 = a0.c_int)));
-- [reset]
DROP TABLE t1;
-- [equivalent]
CREATE TABLE t1 (c_int INTEGER);
-- [query]
SELECT 1 FROM t1 AS a0 WHERE (NOT EXISTS (SELECT (SELECT count(DISTINCT a1.c_int)) FROM t1 AS a1 WHERE (1 = a0.c_int)));
-- [experiment] eJztV21v2kgQ/ivWfkokEuGWu0aRKtVNNhSJGhWo7qpTVS14bbZd1rC7DiDL/70za/xCoNdWvftS8Snet5lnZp6Zh+TEspnkhtz+kxPFlpzcEuuTDpmnMluqg/35J6EsHNndCpb1drlp1hK+B+GU9ukY1l+EisoNWCxSGaEpt/zojEtmOVyImTS8QzQ3NtVo7S6YTC/ybuEFE29v7RIs8CjZg3xVuicD5/aRyQxWz/zei97N8z97L4rON65c1XduCoCQKSMS1YKgUhtmUtbrDRfJwpJbv3fdLRCyMlYzCBZhfETIc4FeFDxCgzrduBP8lmzHdQl3lgkZcQ1oZsxwB0cLBsBuCWaNI4K8wlg6qhIPhmLNkiV3PnM8W4AxzVXlx5mE54bbbFW+MBth5wsejeK4xNYhyzTiJTTI4zoT4IwjgJ95ZyxfHeZ/zFlEGgiWbzGmCR3Su6nnew/j0VvP+lhG1vX+ekPH1LsIR1OP/j2YTCfexf5m9XeeZspe3MPZIIQl868d3S4vDyz5lSXfewl2qzvIEKu5A1Lhm3DJ51j/SBgrFHxWlU0zu8psGQ3frnT71VBYrpl8SuCS3T6BTOxZ/9gl7luoBFYO1aeQ0nt6TwpXuHTZthvCq4h0DlqMScEABWFoSrIZl/uuOmHzCS9MFsdiixwqANJmwfVh7NlsnXG9g2dxqpetZuVbyIYhSFfpbr5//e49HX+oYzyoUb4uXG6ZTmrW20wjCvJ6NBqifcmqs7pjuq5jmkclll+uzR2T8jgioa7SjboylckqsLtgGIybsPY0g8nSCohMgreUHITldpqwyEMwGE5gI6SQEdKO8vqPJsgGZJAkmicw3I6ROopf1SHXUIN+f0z7wZTWaJ80w3dBlyQ9UYpeuxLt3o3RPYchLFKFFGxGfj3oHY2FtDi8yiH3/7Df/6/Zf5on83S5Ypp/myEoOi+93D/OdedEyp/QnwxpOKClujUMOZn8746Yf6tT91SdwEui02zlMpeTL3xXJcruXKg5bhU4vRbs0d0qJ/w6gyrEu2qZalCqIyNSLMVeriwT0qUdhGQLaoiyhDIhYuH0jrRaeqT2VIQgnTSigCExHoQ2TcMby7RGEQSZKX6bQBCCSAQWqU9DOobmRhY7XPVvjiM5PmvoWUPPGnrW0LOGnjX0rKE/qqFAjqz+Hxk7xwBZR7PPMMpMdesrbbVLMQ==
