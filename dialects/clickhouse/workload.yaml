lacks: [correlated-in, distant-correlation, complex-correlation, outer-join-without-equality, ordered-compound]

chances:
  # These have not been tried on this engine.
  more-arms: 0
  ordered-arm: 0
  nested-cte: 0
  correlated-from: 0
  nested-subquery: 0
  no-from: 0
  values: 0
  unread-columns: 0
  shadowing: 0
  lateral: 0
  nested-join: 0
  correlation: 0.15
  derived-table: 0.14
  reuse: 0.3
  switch-off: 0.25

clauses:
  empty-frame: {weight: 0, reason: a frame may not start after its end}
  left-join: 20
  right-join: 11
  full-join: 8
  semi-join: {slot: join, weight: 4, sql: SEMI LEFT JOIN}
  anti-join: {slot: join, weight: 4, sql: ANTI LEFT JOIN}
  union: {sql: UNION DISTINCT}
  intersect: {sql: INTERSECT DISTINCT}
  except: {sql: EXCEPT DISTINCT}
  intersect-all: {slot: set-operation, weight: 2, sql: INTERSECT ALL}
  except-all: {slot: set-operation, weight: 2, sql: EXCEPT ALL}
  rollup: {slot: grouping, weight: 2, sql: "{ROLLUP | CUBE} ({keys})"}
  grouping-sets: {slot: grouping, sql: "GROUPING SETS (({keys}), ())"}
  groups-frame: {weight: 0, reason: ClickHouse has no GROUPS frames}
  excluding-frame: {weight: 0, reason: ClickHouse has no EXCLUDE in a frame}
  materialized: {sql: MATERIALIZED}

# UInt64 has no common type with a signed integer, and an array none with NULL: so what needs one may fail.
# A float result has 0 added, since -0.0 ties with 0.0.
functions:
  in-own-select: {weight: 0, reason: it has not been tried on this engine}
  in-one: {flags: [compares, fails]}
  in-list: {flags: [compares, fails]}
  distinct-from: {flags: [compares, fails]}
  case: {flags: fails}
  case-no-else: {flags: fails}
  case-of: {flags: fails}
  coalesce: {flags: fails}
  nullif: {flags: fails}
  least: {type: same same -> same, flags: fails, sql: "{least | greatest}({0}, {1})"}
  like: {flags: [compares, fails]}
  bits: {sql: "{bitAnd | bitOr | bitXor}({0}, {1})"}
  abs: {sql: "toInt64(abs({0}))"}
  # The plain ones count bytes, and would cut a character in two.
  substring: {sql: "substringUTF8({0}, {1 | 2 | -1}, {1 | 2})"}
  length: {sql: "toInt64({length | lengthUTF8}({0}))"}
  position: {sql: "toInt64(position({0}, {1}))"}

  in-numbers: {weight: 5, type: int -> bool, sql: "({0} {NOT  |  | }IN ({0, 1, 2 | 1, NULL | -1, 100, 4294967296}))"}
  in-words: {weight: 3, type: text -> bool, sql: "({0} {NOT  |  | }IN ({'a', 'b', '' | 'a', NULL | 'ab', 'z'}))"}
  int-with-float: {weight: 3, type: int float -> bool, flags: compares, sql: "({0} {= | <> | < | >=} {1})"}
  float-with-int: {weight: 2, type: float int -> bool, flags: compares, sql: "({0} {= | <> | <= | >} {1})"}
  decimal-with-int: {weight: 2, type: decimal int -> bool, flags: [compares, fails], sql: "({0} {= | <> | <= | >} {1})"}
  date-with-timestamp: {weight: 4, type: date timestamp -> bool, flags: compares, sql: "({0} {= | <> | < | >= | <= | >} {1})"}
  timestamp-with-date: {weight: 4, type: timestamp date -> bool, flags: compares, sql: "({0} {= | <> | < | >= | <= | >} {1})"}
  ilike: {weight: 2, type: text like -> bool, flags: [compares, fails], sql: "({0} {NOT  |  | }ILIKE {1})"}
  regexp: {weight: 2, type: text -> bool, sql: "match({0}, '{a | ^a | ^ab? | [a-m]+ | b$ | ^a|^b}')"}
  text-test: {weight: 4, type: text text -> bool, flags: compares, sql: "{startsWith | endsWith}({0}, {1})"}
  token: {weight: 2, type: text -> bool, sql: "hasToken({0}, '{a | ab | long | 1}')"}
  is-empty: {weight: 2, type: text -> bool, sql: "{empty | notEmpty}({0})"}
  quotient: {weight: 2, type: int -> int, sql: "intDiv({0}, {2 | 3 | 10})"}
  small-step: {weight: 5, type: int -> int, flags: fails, sql: "({0} {+ 1 | - 1 | * 2 | + 0 | * -1})"}
  sign: {weight: 0.5, type: int -> int, sql: "sign({0})"}
  to-int: {weight: 3, type: int -> int, sql: "{toInt8 | toInt16 | toInt64 | toUInt8 | toUInt32}({0})"}
  zero-for-null: {weight: 2, type: int -> int, sql: "ifNull({0}, 0)"}
  to-nullable: {type: int -> int, sql: "toNullable({0})"}
  materialize: {type: same -> same, sql: "materialize({0})"}
  bool-to-int: {weight: 2, type: bool -> int, sql: "toInt32({0})"}
  text-to-int: {type: text -> int, sql: "{toInt32OrNull | toInt32OrZero}({0})"}
  int-to-text: {weight: 2, type: int -> text, sql: "toString({0})"}
  date-to-text: {type: date -> text, sql: "toString({0})"}
  enum-to-text: {weight: 3, type: enum -> text, sql: "toString({0})"}
  enum-code: {weight: 2, type: enum -> int, sql: "toInt8({0})"}
  int-to-float: {weight: 2, type: int -> float, sql: "{toFloat64 | toFloat32}({0})"}
  float-step: {weight: 4, type: float -> float, sql: "(({0} {+ 1 | - 0.5 | * 2 | / -4}) + 0)"}
  float-rounding: {weight: 2, type: float -> float, sql: "({round | floor | ceil | abs}({0}) + 0)"}
  decimal-arithmetic: {weight: 4, type: decimal decimal -> decimal, flags: fails, sql: "({0} {+ | -} {1})"}
  decimal-rounding: {weight: 2, type: decimal -> decimal, flags: fails, sql: "{round | floor | ceil | abs}({0})"}
  reverse: {weight: 0.5, type: text -> text, sql: "reverseUTF8({0})"}
  date-part: {weight: 5, type: date -> int, sql: "{toYear | toMonth | toDayOfMonth | toDayOfWeek | toYYYYMM}({0})"}
  timestamp-part: {weight: 5, type: timestamp -> int, sql: "{toYear | toMonth | toHour | toMinute | toYYYYMMDD}({0})"}
  truncate: {weight: 5, type: timestamp -> timestamp, sql: "{toStartOfDay | toStartOfHour | toStartOfMinute}({0})"}
  truncate-date: {weight: 4, type: date -> date, sql: "{toStartOfYear | toStartOfMonth | toMonday}({0})"}
  to-date: {weight: 4, type: timestamp -> date, sql: "toDate({0})"}
  to-timestamp: {weight: 3, type: date -> timestamp, sql: "toDateTime({0})"}
  add-days: {weight: 3, type: date -> date, sql: "({0} {+ | -} INTERVAL {1 DAY | 30 DAY | 1 MONTH})"}
  add-hours: {weight: 3, type: timestamp -> timestamp, sql: "({0} {+ | -} INTERVAL {1 SECOND | 12 HOUR})"}
  date-difference: {weight: 2, type: date date -> int, sql: "dateDiff('{day | month | year}', {0}, {1})"}
  list-element: {weight: 5, type: list -> int, sql: "({0})[{1 | 2 | -1}]"}
  list-length: {weight: 3, type: list -> int, sql: "toInt64(length({0}))"}
  list-is-empty: {weight: 3, type: list -> bool, sql: "{empty | notEmpty}({0})"}
  list-contains: {weight: 5, type: list int -> bool, flags: fails, sql: "has({0}, {1})"}
  list-overlap: {weight: 3, type: list list -> bool, sql: "{hasAny | hasAll}({0}, {1})"}
  list-order: {weight: 3, type: list -> list, sql: "{arraySort | arrayReverse}({0})"}
  list-concat: {weight: 2, type: list list -> list, sql: "arrayConcat({0}, {1})"}

aggregates:
  # The mean of no rows is NaN.
  average: {sql: "avgOrNull({0} % 1000)"}
  sum-decimal: {weight: 4, type: decimal -> decimal, sql: "sum({0})"}
  count-if: {weight: 2, type: bool -> int, sql: "sum(if({0}, 1, 0))"}
  exact-uniques: {type: same -> int, sql: "uniqExact({0})"}
  bit-aggregate: {type: int -> int, sql: "{groupBitOr | groupBitXor}({0})"}
  arg-extreme: {type: same -> same, flags: picks, sql: "{argMin | argMax}({0}, {0})"}

subqueries:
  quantified: {weight: 5, type: same -> bool, sql: "({0} {= ANY | <> ALL | < ANY | >= ALL} ({q}))"}
  row-in-subquery: {type: same same -> bool, sql: "(({0}, {1}) {NOT  | }IN ({q}))"}
