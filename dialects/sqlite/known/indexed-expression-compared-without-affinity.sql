-- eqgen finding, format 2
-- engine: sqlite
-- version: 3.54.1
-- kind: wrong-rows
-- oracle: object
-- what: the query gives 1 row on the plain tables and 0 on the equivalent side
-- why: the row passes both conditions on the plain table; with an index on the compared expression it is lost
-- builders: expression-index
-- blame: none
-- plan: the plans differ in the lines with a star
--   base:
--   * SCAN t
--   equivalent:
--   * SEARCH t USING INDEX t__1 (c_int2<?)
-- suppresses: a wrong result that needs these parts and few others: NULL, equality, expression index, index, inequality, rows lost, several rows
-- wrong side: equivalent
--   the base side keeps its answer in 12 other ways
--   the equivalent side keeps its answer in 5 other ways
--   the equivalent side gives the base answer in 7 other ways
-- test format: tcl
-- object:
--   expression-index t
--     base t__base
-- base answer: 1 row
--   * | 1 | 1 |
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t (c_int INTEGER, c_int2 INTEGER);
INSERT INTO t VALUES (NULL, 1), (1, 1);
-- [query]
SELECT t.c_int, t.c_int2 FROM t WHERE ((1 = t.c_int) AND (strftime('%j %W %w', t.c_int % 1000000, 'unixepoch') >= t.c_int2));
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t (c_int INTEGER, c_int2 INTEGER);
INSERT INTO t VALUES (NULL, 1), (1, 1);
CREATE INDEX t__1 ON t (c_int2, (strftime('%j %W %w', c_int % 1000000, 'unixepoch')));
-- [query]
SELECT t.c_int, t.c_int2 FROM t WHERE ((1 = t.c_int) AND (strftime('%j %W %w', t.c_int % 1000000, 'unixepoch') >= t.c_int2));
-- [experiment] eJztV22P2jgQ/iuRpdWyUnaVBApkpVZH2bRdiYUKkFrphFaGOODWJNRxCijKf++MA9nwetvelzsJviTjzIzH8zwzY1Ki6FiwmNz/nZKQzhm5J4qYZBKJZB7uLE+eeYif1HoBYrGcL8Y/BLw/dofeR68P8nce+vkCCLNI+OhKiyPtXFDFQCGgImYmkSxWkURv7dZgWEmtzGgNjI23G/DA/Okmxr/y7cmj3vYnFQlIruNUqw3Hqtabb2qNxpum1cjME7q3h8rNk8qHuvWTuo5da9Sa1XrtjDvLatiu64CvmuW61QySkYQxn4alZISR6iZCFPKS8elMkfvmnZVh7sJYSQpZx3yMMHcTjjuFYIMbl9FyLnD9p+FCOVril1KqtLeTMdlgdCqv9jmrEe4m6JrJHJlxwoXPJGiy1QIQjXkU3gIN2EqbSU7BwT1JJ5lpVFKWIa4xw4OnBTbVar3RtNx6w605btVt1lw7K/eOFxZum8fkmYZrB1kVSDqdM52XlGiG5qSEdAWKz1nl+uqbcfXFuFpem4Y2N64M29I/07hOQr5ii2gyu8bAlGTaxfbwbQo5hD0iOS9xH93e4hrFUGQkcHHQbnVa/aImjm6PDD+9OZXTcrlIphKJxydD7yvWUyBortDxuo9errRliXXnZIWHl/j7LMAIGdQdwAILRUsuGnE2AsNI8inHtY9e1+u3ht4DyRCBGWArWbgH9JjGbAfcQ0itHfz2YNr1DIRCSmmniB4ce5HbxEuuJjPm94IgJ7pJ5pGvOwIGzX4kHLZjGMLv2MWKLfbTRH3yEoJiKzzVwOt47aGh7nSizO2LY3zo954MZXz55PU9o1KxjbfbbzdGq/tgVI6Cv1E5RQDjXeHFuTnGxQETbIKE83mseAiv21YRJWqRqPxIWIRlqwMGqCMUMPdnM4g8nGIT6XU93UT+wK+z79g59KyZEc3Lnrtg4ROzfIuggtN48y7omIlNMeaeNA7PXc97ANru0S5OgoCvkKLI5+WMyVfUNw39k3WdTykAObWzctG+7/U6IOrHTvFuPpwrXlu3+IPiPR4csJ6K8+G93Q9u0HryQNSPVwVnknbv6XOr7w3KcTrO8UA7XDGpg9qZ/3lE9s4MehUdR2WL41mYRPMFlex8Ht79+0T8KUr/4xHxj4i8rvRHerBMZZQsdJmm5Dtbb6tSrXVCUlzKsE3M6E+tlXdrpDgP1lsxkjB3DpwIPueb4aMoF7rGYSis4Jqk7wLQ8nnA9TWFlLpmL8zNl0BVfWfCcYQ96AOX8UtPjRWVEkcajIzjA3ITV3GFO5hIlzFyGSOXMXIZI5cxchkjvzVGILlJ8V8Je1sMbOiNv0HfjrdavwB8JfVN
