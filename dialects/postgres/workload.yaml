lacks: [full-join-without-equality]

chances:
  qualify: 0
  subquery: 0.16
  derived-table: 0.14
  lateral: 0.08
  reuse: 0.3
  switch-off: 0.4

clauses:
  intersect-all: {slot: set-operation, weight: 2, sql: INTERSECT ALL}
  except-all: {slot: set-operation, weight: 2, sql: EXCEPT ALL}
  rollup: {slot: grouping, weight: 2, sql: "{ROLLUP | CUBE} ({keys})"}
  grouping-sets: {slot: grouping, sql: "GROUPING SETS (({keys}), ())"}
  fetch-first: {slot: limit, weight: 2, sql: "{OFFSET 1  | }FETCH FIRST {1 | 2 | 3} ROWS ONLY"}

# `fails` also marks what is not IMMUTABLE, which an index refuses.
functions:
  # Without the ESCAPE, a pattern that ends in a backslash is an error.
  like: {sql: "({0} {NOT  |  | }LIKE {1} ESCAPE '')"}
  escaping-like: {weight: 2, type: text like -> bool, flags: [compares, fails], sql: "({0} {NOT  |  | }LIKE {1})"}
  ilike: {weight: 2, type: text like -> bool, flags: compares, sql: "({0} {NOT  |  | }ILIKE {1} ESCAPE '')"}
  regexp: {weight: 2, type: text -> bool, sql: "({0} {~ | ~* | !~} '{a | ^a | ^ab?$ | ^[a-m]+ | b$ | ^(a|b)}')"}
  starts-with: {weight: 2, type: text text -> bool, flags: compares, sql: "{starts_with({0}, {1}) | ({0} ^@ {1})}"}
  bytewise-compare: {type: text text -> bool, flags: compares, sql: '({0} COLLATE "C" {= | < | >=} {1})'}
  between-symmetric: {type: same same same -> bool, flags: compares, sql: "({0} {NOT  | }BETWEEN SYMMETRIC {1} AND {2})"}
  row-is-null: {type: same same -> bool, sql: "(ROW({0}, {1}) IS {NOT  | }NULL)"}
  truth: {sql: "({0} IS {NOT  | }{TRUE | FALSE | UNKNOWN})"}
  int-in-array: {weight: 3, type: int int int -> bool, flags: compares, sql: "({0} {= ANY | <> ALL | < ANY | >= ALL} (ARRAY[{1}, {2}]))"}
  int-with-decimal: {weight: 3, type: int decimal -> bool, flags: compares, sql: "({0} {= | <> | < | >=} {1})"}
  int-with-float: {weight: 2, type: int float -> bool, flags: compares, sql: "({0} {= | <> | < | >=} {1})"}
  decimal-with-int: {weight: 2, type: decimal int -> bool, flags: compares, sql: "({0} {= | <> | <= | >} {1})"}
  float-with-int: {weight: 2, type: float int -> bool, flags: compares, sql: "({0} {= | <> | <= | >} {1})"}
  date-with-timestamp: {weight: 4, type: date timestamp -> bool, flags: compares, sql: "({0} {= | <> | < | >= | <= | >} {1})"}
  timestamp-with-date: {weight: 4, type: timestamp date -> bool, flags: compares, sql: "({0} {= | <> | < | >= | <= | >} {1})"}
  instant-with-timestamp: {weight: 4, type: instant timestamp -> bool, flags: [compares, fails], sql: "({0} {= | <> | < | >=} {1})"}
  least: {type: same same -> same, sql: "{least | greatest}({0}, {1})"}
  count-nulls: {weight: 0.5, type: same same -> int, sql: "{num_nulls | num_nonnulls}({0}, {1})"}
  quotient: {weight: 2, type: int -> int, sql: "(CAST({0} AS BIGINT) / {2 | 3 | 10})"}
  small-step: {weight: 4, type: int -> int, flags: fails, sql: "({0} {+ 1 | - 1 | * 2 | + 0 | * -1})"}
  widen: {weight: 2, type: int -> int, sql: "CAST({0} AS BIGINT)"}
  narrow: {weight: 0.5, type: int -> int, flags: fails, sql: "CAST({0} AS {SMALLINT | INTEGER})"}
  bool-to-int: {weight: 2, type: bool -> int, sql: "CAST({0} AS INTEGER)"}
  float-to-int: {type: float -> int, flags: fails, sql: "CAST({0} AS BIGINT)"}
  # NaN and infinity are refused as a missing feature, and not as a bad value, though only a plan that meets them fails.
  decimal-to-int: {type: decimal -> int, flags: fails, sql: "CAST(CASE WHEN abs({0}) < 1e30 THEN {0} END AS BIGINT)"}
  to-text: {weight: 2, type: same -> text, flags: fails, sql: "CAST({0} AS TEXT)"}
  int-to-text: {type: int -> text, sql: "CAST({0} AS {TEXT | VARCHAR(2)})"}
  to-varchar: {type: text -> text, sql: "CAST({0} AS {VARCHAR | VARCHAR(1)})"}
  int-to-float: {weight: 2, type: int -> float, sql: "CAST({0} AS {DOUBLE PRECISION | REAL})"}
  int-to-decimal: {type: int -> decimal, sql: "CAST({0} AS NUMERIC(30,2))"}
  float-arithmetic: {weight: 4, type: float float -> float, flags: fails, sql: "({0} {+ | - | *} {1})"}
  float-rounding: {weight: 2, type: float -> float, sql: "{round | floor | ceil | abs | sign}({0})"}
  decimal-arithmetic: {weight: 4, type: decimal decimal -> decimal, sql: "round({0} {+ | - | *} {1}, 2)"}
  decimal-rounding: {weight: 2, type: decimal -> decimal, sql: "round({round | floor | ceil | abs | trunc}({0}), 2)"}
  position: {sql: "strpos({0}, {1})"}
  concat: {type: text text -> text, flags: fails, sql: "{concat({0}, {1}) | concat_ws('-', {0}, {1})}"}
  text-ends: {type: text -> text, sql: "{left | right}({0}, {1 | 2 | -1})"}
  text-edit: {type: text -> text, sql: "{reverse({0}) | initcap({0}) | lpad({0}, 3, 'x') | split_part({0}, 'b', 1) | translate({0}, 'ab', 'b')}"}
  text-measure: {weight: 0.5, type: text -> int, sql: "{ascii | octet_length}({0})"}
  blob-length: {weight: 2, type: blob -> int, sql: "octet_length({0})"}
  blob-concatenate: {weight: 2, type: blob blob -> blob, sql: "({0} || {1})"}
  blob-to-text: {type: blob -> text, sql: "encode({0}, 'hex')"}
  date-part: {weight: 5, type: date -> int, sql: "CAST(EXTRACT({MONTH | DAY | DOW | QUARTER | WEEK} FROM {0}) AS INTEGER)"}
  timestamp-part: {weight: 5, type: timestamp -> int, sql: "CAST(EXTRACT({MONTH | DAY | HOUR | MINUTE | DOY} FROM {0}) AS INTEGER)"}
  time-part: {weight: 2, type: time -> int, sql: "CAST(EXTRACT({HOUR | MINUTE} FROM {0}) AS INTEGER)"}
  truncate: {weight: 6, type: timestamp -> timestamp, sql: "date_trunc('{year | month | day | hour | week}', {0})"}
  to-date: {weight: 4, type: timestamp -> date, sql: "CAST({0} AS DATE)"}
  to-timestamp: {weight: 3, type: date -> timestamp, sql: "CAST({0} AS TIMESTAMP)"}
  to-instant: {type: timestamp -> instant, sql: "({0} AT TIME ZONE '{UTC | America/New_York}')"}
  to-local-time: {weight: 4, type: instant -> timestamp, sql: "({0} AT TIME ZONE '{UTC | America/New_York}')"}
  add-days: {weight: 3, type: date -> date, sql: "({0} {+ | -} {1 | 30})"}
  add-interval: {weight: 3, type: timestamp interval -> timestamp, sql: "({0} {+ | -} {1})"}
  shift-instant: {weight: 3, type: instant interval -> instant, flags: fails, sql: "({0} {+ | -} {1})"}
  is-finite: {type: date -> bool, sql: "isfinite({0})"}
  subnet-test: {weight: 8, type: network network -> bool, flags: compares, sql: "({0} {<< | <<= | >> | >>= | &&} {1})"}
  mask-length: {weight: 3, type: network -> int, sql: "{masklen | family}({0})"}
  list-element: {weight: 5, type: list -> int, sql: "({0})[{1 | 2 | 0}]"}
  list-length: {weight: 2, type: list -> int, sql: "{cardinality({0}) | array_length({0}, 1)}"}
  list-contains: {weight: 6, type: list int -> bool, sql: "({1} {= ANY | <> ALL | < ANY | >= ALL} ({0}))"}
  list-test: {weight: 8, type: list list -> bool, flags: compares, sql: "({0} {@> | <@ | &&} {1})"}
  list-of: {type: int int -> list, sql: "CAST(ARRAY[{0} % 100, {1} % 100] AS INTEGER[])"}
  list-concat: {weight: 2, type: list list -> list, sql: "({0} || {1})"}
  list-edit: {weight: 2, type: list -> list, sql: "{array_remove({0}, 1) | array_append({0}, 2) | ({0})[2:3]}"}
  range-test: {weight: 12, type: range range -> bool, flags: compares, sql: "({0} {@> | <@ | && | << | >> | &< | &> | -|-} {1})"}
  range-contains: {weight: 4, type: range int -> bool, sql: "({0} @> CAST({1} % 100 AS INTEGER))"}
  int-in-range: {type: int range -> bool, sql: "(CAST({0} % 100 AS INTEGER) <@ {1})"}
  range-property: {weight: 2, type: range -> bool, sql: "{isempty | lower_inf | upper_inf}({0})"}
  range-bound: {weight: 4, type: range -> int, sql: "{lower | upper}({0})"}
  range-combine: {weight: 3, type: range range -> range, sql: "{({0} * {1}) | range_merge({0}, {1})}"}
  json-test: {weight: 10, type: json json -> bool, flags: compares, sql: "({0} {@> | <@} {1})"}
  json-key: {weight: 4, type: json -> bool, sql: "({0} {? 'a' | ? 'b' | @? '$.a' | @@ '$.a == 1'})"}
  json-member: {weight: 4, type: json -> json, sql: "({0} -> {'a' | 'b' | 0})"}
  json-text: {weight: 6, type: json -> text, sql: "{({0} ->> {'a' | 'b' | 0}) | jsonb_typeof({0})}"}

aggregates:
  # There is no min or max of a boolean, a UUID, a range or JSON.
  extreme: {weight: 10, type: int -> int}
  extreme-text: {weight: 10, type: text -> text, flags: picks, sql: "{min | max}({0})"}
  extreme-decimal: {weight: 6, type: decimal -> decimal, flags: picks, sql: "{min | max}({0})"}
  extreme-float: {weight: 6, type: float -> float, flags: picks, sql: "{min | max}({0})"}
  extreme-date: {weight: 6, type: date -> date, flags: picks, sql: "{min | max}({0})"}
  extreme-timestamp: {weight: 6, type: timestamp -> timestamp, flags: picks, sql: "{min | max}({0})"}
  extreme-instant: {weight: 6, type: instant -> instant, flags: picks, sql: "{min | max}({0})"}
  extreme-list: {weight: 4, type: list -> list, flags: picks, sql: "{min | max}({0})"}
  sum-decimal: {weight: 4, type: decimal -> decimal, sql: "sum(round({0}, 2))"}
  all-or-any: {weight: 4, type: bool -> bool, sql: "{bool_and | bool_or}({0})"}
  bit-aggregate: {type: int -> int, sql: "{bit_and | bit_or | bit_xor}({0})"}
  quantile: {weight: 2, type: same -> same, flags: [picks, plain], sql: "percentile_disc({0.0 | 0.5 | 1.0}) WITHIN GROUP (ORDER BY {0})"}
  ordered-concat: {weight: 2, type: text -> text, flags: [picks, plain], sql: "string_agg({DISTINCT  | }{0}, ',' ORDER BY {0}{ |  DESC})"}
  ordered-list: {type: int -> list, flags: [picks, plain], sql: "array_agg(CAST({0} % 100 AS INTEGER) ORDER BY {0}{ |  DESC})"}
  range-intersection: {weight: 4, type: range -> range, sql: "range_intersect_agg({0})"}

subqueries:
  quantified: {weight: 10, type: same -> bool, sql: "({0} {= | <> | < | <= | > | >=} {ANY | ALL} ({q}))"}
  row-in-subquery: {weight: 2, type: same same -> bool, sql: "(({0}, {1}) {NOT  | }IN ({q}))"}
