-- eqgen finding, format 2
-- engine: duckdb
-- version: v2.0.0
-- kind: error
-- oracle: object
-- what: a statement fails on both sides: INTERNAL Error: Failed to bind column reference "" [10.1] (bindings: {#[42.0], #[42.1], #[42.2], #[42.3], #[42.4]})
-- why: a valid query on an empty table raises an internal error
-- error: INTERNAL Error: Failed to bind column reference "" [10.1] (bindings: {#[42.0], #[42.1], #[42.2], #[42.3], #[42.4]})
-- builders: none
-- blame: none
-- plan: the engine shows no plan for one side or both
--   base: none
--   equivalent: none
-- suppresses: the same error that needs these parts and few others: EXISTS, aggregate, equality, inequality, sort, subquery
-- wrong side: both
--   both sides fail
-- test format: sqllogictest
-- object:
--   base t2
-- base answer: internal: INTERNAL Error: Failed to bind column reference "" [10.1] (bindings: {#[42.0], #[42.1], #[42.2], #[42.3], #[42.4]})
-- equivalent answer: internal: INTERNAL Error: Failed to bind column reference "" [10.1] (bindings: {#[42.0], #[42.1], #[42.2], #[42.3], #[42.4]})
-- [base]
CREATE TABLE t2 (c_int INTEGER);
-- [query]
SELECT 1 FROM t2 AS a0 WHERE (NOT EXISTS (SELECT DISTINCT (count(*) >= ALL (SELECT 1 WHERE (a0.c_int = 1))) FROM t2 AS a3 WHERE (1 = a0.c_int)));
-- [reset]
DROP TABLE t2;
-- [equivalent]
CREATE TABLE t2 (c_int INTEGER);
-- [query]
SELECT 1 FROM t2 AS a0 WHERE (NOT EXISTS (SELECT DISTINCT (count(*) >= ALL (SELECT 1 WHERE (a0.c_int = 1))) FROM t2 AS a3 WHERE (1 = a0.c_int)));
-- [experiment] eJztWG2P2jgQ/iuRP8GJVsCurtVKW13KuhwSC71A1TudqsqQSfDVJOA4u6Ao//1mHBJgYbvdqncfqnyz4/H4mZlnXpSMGTFTkLCrvzMWiSWwK2a6rMXmsUqX0dH3+WcZGTwy2xVuq8/Fx2StcD0YTXmfe7j/IiO/+ICbRax8UmW3n6xyJQygQCBUAi2mITGxJm09dzJtZO3ccSfOTlsTNYAf7kD+VjzPBvbZO6FS3HU7l68uX1/8evkqbz0i8qKSeZ0jhDRKZBgdQIhiM0qVqvb3IMOFYVedy5ftnCBHidECjSUYnwjyXNIrEV4ihTq+tye0VmILuoA7S6XyQSOamUjAwtFSILArRl4DQpCVGIuHSsejokCLcAn2zYzOFqhMQ1S+Y1Xi9QRMuipuJPfSzBfgj4OgwNZiy9iHAhr6cZ1KfAwIwHPuJQZWx/73QPhsD8HAhmya8CHvTZ2O884b3zqmS2EUbefj79zjTmM0njr8z8FkOnEaO8kb3A1GuGjM4zQyjV+azptrxx0OK4lOeVu0X1oKOtdOp9lsHj1xUQp18LQURCGiqwaLsAQ+AQVzIoYvEyMjXJYhj1OzSk1hJmxW+vDWUBrQQj1kdkH7DkMX7dLh7oLZtYxC3FlUn0ec3/AbltuIxstDvSO85bPWUe4JJQWiYKLNiEszULt0O6PzAWGSNAjkhsiVI6T7Behj29PZOgW9xWtBrJcHWQwb9EbCiMfKSn54+8cH7v1V2XgUvGydW98KHVbpYFJNKNjb8XhI+pUoz6pUattU2l8qsHw9NkanT4TmcaPWKWaaDKT18KOGUbUpOffAMDZxbzn7LvP2+Nww1BBivTsFaDn/Qii1x+f2+x7vu1NeASwT4xF/F0T8FncHUhkqRWXJ+hb3/9DUaD8vNeII2DkW9wqHnfhyuRIaDiLdc4eudxznayfr5CcBbj0dZzbkowEv2lfl4PPx9iAgEIAtTsZRmcdFmlZt9LBPPeVAKsChjtOVdVzGvsC2THeztaZm9CknZy3EnZUqSjgmgJLBttzGGlvRiRIll3LXj4yQyhYP7BQbbHfUd6gPUA5RQ2MH3BhHO7ohZtv7qENRDN9JneyZkxihNXU57CP593Pha2Xy4keXyfMEA/Lmf0Wv3vj2vevxySG/ut3zBHsy4Z7LxZ+KYD+HIQRBhpKC1Ocj7mFDIBZbXNXUejLQ1VNYPYXVU1g9hdVTWD2F1VNYPYXVU9j/M4UhOdLqPx1lToJkHc/+wTqelFL/AgjetJM=
