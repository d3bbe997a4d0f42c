chances:
  where: 0.64
  "null": 0.02
  subquery: 0.18
  derived-table: 0.14
  reuse: 0.15
  switch-off: 0.6

clauses:
  values-list: {sql: col0}
  semi-join: {slot: join, weight: 3, sql: SEMI JOIN}
  anti-join: {slot: join, weight: 3, sql: ANTI JOIN}
  asof-join: {slot: join, weight: 2, sql: "ASOF {LEFT  | }JOIN"}
  intersect-all: {slot: set-operation, weight: 2, sql: INTERSECT ALL}
  except-all: {slot: set-operation, weight: 2, sql: EXCEPT ALL}
  rollup: {slot: grouping, weight: 2, sql: "{ROLLUP | CUBE} ({keys})"}
  grouping-sets: {slot: grouping, sql: "GROUPING SETS (({keys}), ())"}

# A float result has 0.0 added: -0.0 ties with 0.0, and sorting or grouping may return either.
functions:
  bits: {flags: fails}
  int-with-decimal: {weight: 3, type: int decimal -> bool, flags: [compares, fails], sql: "({0} {= | <> | < | >=} {1})"}
  int-with-float: {weight: 3, type: int float -> bool, flags: compares, sql: "({0} {= | <> | < | >=} {1})"}
  decimal-with-int: {weight: 2, type: decimal int -> bool, flags: [compares, fails], sql: "({0} {= | <> | <= | >} {1})"}
  float-with-int: {weight: 2, type: float int -> bool, flags: compares, sql: "({0} {= | <> | <= | >} {1})"}
  date-with-timestamp: {weight: 4, type: date timestamp -> bool, flags: compares, sql: "({0} {= | <> | < | >= | <= | >} {1})"}
  timestamp-with-date: {weight: 4, type: timestamp date -> bool, flags: compares, sql: "({0} {= | <> | < | >= | <= | >} {1})"}
  ilike: {weight: 3, type: text like -> bool, flags: compares, sql: "({0} {NOT  |  | }ILIKE {1})"}
  glob: {type: text glob -> bool, flags: compares, sql: "({0} GLOB {1})"}
  regexp: {weight: 2, type: text -> bool, sql: "{regexp_matches | regexp_full_match}({0}, '{a | ^a | a.* | [a-m]+ | .*b$ | }')"}
  text-test: {weight: 3, type: text text -> bool, flags: compares, sql: "{starts_with | contains | suffix}({0}, {1})"}
  collated-compare: {type: text text -> bool, flags: [compares, collates], sql: "({0} COLLATE NOCASE {= | < | >=} {1})"}
  is-finite: {weight: 0.5, type: float -> bool, sql: "{isnan | isfinite}({0})"}
  least: {type: same same -> same, sql: "{least | greatest}({0}, {1})"}
  quotient: {weight: 2, type: int -> int, sql: "({0} // {2 | 3 | 10})"}
  small-step: {weight: 5, type: int -> int, flags: fails, sql: "({0} {+ 1 | - 1 | * 2 | + 0 | * -1})"}
  sign: {weight: 0.5, type: int -> int, sql: "sign({0})"}
  to-int: {weight: 3, type: int -> int, sql: "TRY_CAST({0} AS {TINYINT | SMALLINT | INTEGER | BIGINT | UINTEGER})"}
  widen: {weight: 2, type: int -> int, sql: "CAST({0} AS HUGEINT)"}
  bool-to-int: {weight: 2, type: bool -> int, sql: "CAST({0} AS INTEGER)"}
  int-to-bool: {type: int -> bool, sql: "CAST({0} AS BOOLEAN)"}
  text-to-int: {type: text -> int, sql: "TRY_CAST({0} AS INTEGER)"}
  float-to-int: {weight: 2, type: float -> int, sql: "TRY_CAST({0} AS INTEGER)"}
  decimal-to-int: {weight: 2, type: decimal -> int, sql: "TRY_CAST({0} AS BIGINT)"}
  to-text: {weight: 3, type: same -> text, sql: "CAST({0} AS VARCHAR)"}
  int-to-float: {weight: 2, type: int -> float, sql: "CAST({0} AS {DOUBLE | FLOAT})"}
  int-to-decimal: {type: int -> decimal, sql: "TRY_CAST({0} AS DECIMAL(18,3))"}
  float-arithmetic: {weight: 4, type: float float -> float, flags: fails, sql: "(({0} {+ | - | *} {1}) + 0.0)"}
  float-rounding: {weight: 2, type: float -> float, sql: "({round | floor | ceil | abs}({0}) + 0.0)"}
  decimal-arithmetic: {weight: 4, type: decimal decimal -> decimal, flags: fails, sql: "({0} {+ | - | *} {1})"}
  decimal-rounding: {weight: 2, type: decimal -> decimal, flags: fails, sql: "{round | floor | ceil | abs}({0})"}
  concat: {type: text text -> text, sql: "concat({0}, {1})"}
  text-ends: {type: text -> text, sql: "{left | right}({0}, {1 | 2 | -1})"}
  reverse: {weight: 0.5, type: text -> text, sql: "reverse({0})"}
  ascii: {weight: 0.5, type: text -> int, sql: "{ascii | strlen}({0})"}
  blob-length: {weight: 2, type: blob -> int, sql: "octet_length({0})"}
  date-part: {weight: 5, type: date -> int, sql: "{year | month | day | dayofweek | quarter | week}({0})"}
  timestamp-part: {weight: 5, type: timestamp -> int, sql: "{year | month | day | hour | minute | dayofyear}({0})"}
  time-part: {weight: 2, type: time -> int, sql: "{hour | minute}({0})"}
  truncate: {weight: 6, type: timestamp -> timestamp, sql: "CAST(date_trunc('{year | month | day | hour | week}', {0}) AS TIMESTAMP)"}
  truncate-date: {weight: 4, type: date -> date, sql: "CAST(date_trunc('{year | month | week}', {0}) AS DATE)"}
  to-date: {weight: 4, type: timestamp -> date, sql: "CAST({0} AS DATE)"}
  to-timestamp: {weight: 3, type: date -> timestamp, sql: "CAST({0} AS TIMESTAMP)"}
  add-days: {weight: 3, type: date -> date, sql: "({0} {+ | -} {1 | 30})"}
  add-interval: {weight: 3, type: timestamp interval -> timestamp, flags: fails, sql: "({0} {+ | -} {1})"}
  date-difference: {weight: 2, type: date date -> int, sql: "date_diff('{day | month | year}', {0}, {1})"}
  enum-code: {weight: 2, type: enum -> int, sql: "enum_code({0})"}
  list-element: {weight: 5, type: list -> int, sql: "({0})[{1 | 2 | -1}]"}
  list-length: {weight: 2, type: list -> int, sql: "len({0})"}
  list-contains: {weight: 4, type: list int -> bool, sql: "list_contains({0}, {1})"}
  list-of: {weight: 2, type: int int -> list, sql: "[TRY_CAST({0} AS INTEGER), TRY_CAST({1} AS INTEGER)]"}
  list-order: {weight: 3, type: list -> list, sql: "{list_sort | list_reverse_sort}({0})"}
  list-concat: {weight: 2, type: list list -> list, sql: "list_concat({0}, {1})"}
  struct-number: {weight: 8, type: struct -> int, sql: "({0}).a"}
  struct-text: {weight: 6, type: struct -> text, sql: "({0}).b"}
  struct-of: {weight: 2, type: int text -> struct, sql: "struct_pack(a := TRY_CAST({0} AS INTEGER), b := {1})"}

aggregates:
  count-distinct: {flags: []}
  sum-decimal: {weight: 4, type: decimal -> decimal, sql: "sum({0})"}
  all-or-any: {weight: 2, type: bool -> bool, sql: "{bool_and | bool_or}({0})"}
  bit-aggregate: {type: int -> int, sql: "{bit_and | bit_or | bit_xor}({0})"}
  quantile: {type: int -> int, flags: picks, sql: "quantile_disc({0}, 0.5)"}
  ordered-pick: {weight: 2, type: same -> same, flags: [picks, plain], sql: "{first | last}({0} ORDER BY {0}{ |  DESC})"}
  arg-extreme: {type: same -> same, flags: picks, sql: "{arg_min | arg_max}({0}, {0})"}
  ordered-concat: {type: text -> text, flags: [picks, plain], sql: "string_agg({0}, ',' ORDER BY {0})"}
  ordered-list: {type: int -> list, flags: [picks, plain], sql: "list(TRY_CAST({0} AS INTEGER) ORDER BY {0})"}

subqueries:
  quantified: {weight: 10, type: same -> bool, sql: "({0} {= | <> | < | <= | > | >=} {ANY | ALL} ({q}))"}
  row-in-subquery: {weight: 1, type: same same -> bool, sql: "(({0}, {1}) {NOT  | }IN ({q}))"}
