lacks: [nested-group-key, limited-in, constant-window-key]

chances:
  filter: 0
  qualify: 0
  subquery: 0.25
  derived-table: 0.14
  compound: 0.09
  group-by: 0.18
  having: 0.4
  window: 0.14
  distinct: 0.13
  reuse: 0.4

clauses:
  values-list: {weight: 0, reason: each row of a VALUES list needs the word ROW}
  full-join: {weight: 0, reason: it has no FULL JOIN}
  groups-frame: {weight: 0, reason: it has no GROUPS frames}
  excluding-frame: {weight: 0, reason: a frame has no EXCLUDE}
  nulls-placed: {weight: 0, reason: it has no NULLS FIRST or NULLS LAST}
  materialized: {weight: 0, reason: it has no MATERIALIZED hint}
  intersect-all: {slot: set-operation, sql: INTERSECT ALL}
  except-all: {slot: set-operation, sql: EXCEPT ALL}
  rollup: {slot: grouping, weight: 0.7, sql: "{keys} WITH ROLLUP"}

# `fails` also marks what only warns in a query, since a strict INSERT makes an error of that, and what
# an index, a CHECK or a view cannot hold.
# A float result has 0e0 added: -0.0 ties with 0.0, and sorting or grouping may return either.
# Decimals are not divided: a quotient carries hidden digits until a plan stores it.
# An integer is cut to nine digits before it becomes a float or a string: past 2^53 it is documented as
# unsettled whether those are compared with an integer exactly or as floats.
functions:
  distinct-from: {weight: 12, sql: "{({0} <=> {1}) | ({0} <=> {1}) | (NOT ({0} <=> {1}))}"}
  row-compare: {flags: [compares, fails]}
  concatenate: {sql: "concat({0}, {1})"}
  replace: {flags: fails}
  length: {sql: "{length | char_length}({0})"}
  xor: {weight: 2, type: bool bool -> bool, sql: "({0} XOR {1})"}
  int-as-truth: {weight: 3, type: int bool -> bool, sql: "({0} {AND | OR} {1})"}
  bool-to-int: {weight: 2, type: bool -> int, sql: "({0} + 0)"}
  if: {type: bool same same -> same, sql: "if({0}, {1}, {2})"}
  ifnull: {weight: 2, type: same same -> same, sql: "ifnull({0}, {1})"}
  least: {weight: 2, type: same same -> same, sql: "{least | greatest}({0}, {1})"}

  int-with-decimal: {weight: 10, type: int decimal -> bool, flags: compares, sql: "({0} {= | = | <> | < | >= | <=>} {1})"}
  int-among-decimals:
    weight: 2
    type: int decimal decimal -> bool
    flags: compares
    sql: ({0} {NOT  |  | }{IN ({1}, {2}) | BETWEEN {1} AND {2}})
  int-with-float: {weight: 2, type: int float -> bool, flags: compares, sql: "({0} {= | = | <> | < | >=} {1})"}
  int-with-text: {weight: 2, type: int text -> bool, flags: [compares, fails], sql: "({0} {= | = | <> | < | >=} {1})"}
  text-with-int: {type: text int -> bool, flags: [compares, fails], sql: "({0} {= | <> | <= | >} {1})"}
  decimal-with-int: {weight: 2, type: decimal int -> bool, flags: compares, sql: "({0} {= | <> | <= | >} {1})"}
  float-with-int: {weight: 2, type: float int -> bool, flags: compares, sql: "({0} {= | <> | <= | >} {1})"}
  float-with-decimal: {weight: 2, type: float decimal -> bool, flags: compares, sql: "({0} {= | <> | <= | >} {1})"}
  int-with-numeral:
    weight: 3
    type: int -> bool
    flags: [compares, fails]
    sql: ({0} {= | < | >= | BETWEEN 0 AND} '{ |  |  |   | \t | \n | +}{0 | 1 | 2 | 5 | 0.5 | 1.5 | 1e1 | 1e400 | 1a}')
  float-with-numeral:
    weight: 2
    type: float -> bool
    flags: [compares, fails]
    sql: ({0} {= | < | >= | BETWEEN 0 AND} '{0 | 1 | 0.1 | 1.5 | 1e39 | 1e400 | -1e400 | 1a}')
  date-with-timestamp: {weight: 4, type: date timestamp -> bool, flags: compares, sql: "({0} {= | <> | < | >= | <= | >} {1})"}
  timestamp-with-date: {weight: 4, type: timestamp date -> bool, flags: compares, sql: "({0} {= | <> | < | >= | <= | >} {1})"}
  date-with-string:
    weight: 2
    type: date -> bool
    flags: compares
    sql: ({0} {= | <> | < | >=} '{2020-02-29 | 2020-3-1 | 20210101 | 2020-02-29 12:00:00}')
  regexp: {type: text -> bool, flags: fails, sql: "({0} {NOT  | }REGEXP '{a | ^a | a.* | [a-m]+ | b$}')"}
  collated-compare:
    type: text text -> bool
    flags: [compares, collates]
    sql: ({0} COLLATE utf8mb4_general_ci {= | < | >=} {1})
  member-of: {type: int int int -> bool, flags: [compares, fails], sql: "(({0} + 0) MEMBER OF (json_array({1} + 0, {2} + 0)))"}

  small-step: {weight: 4, type: int -> int, flags: fails, sql: "({0} {+ 1 | - 1 | * 2 | + 0 | * -1})"}
  quotient: {weight: 2, type: int -> int, sql: "({0} DIV {2 | 3 | 10})"}
  bits: {sql: "(({0} + 0) {& | ^} ({1} + 0))", flags: fails}
  sign: {weight: 0.5, type: int -> int, sql: "sign({0})"}
  interval: {weight: 0.5, type: int -> int, flags: fails, sql: "interval({0}, 0, 2, 10)"}
  decimal-to-int: {weight: 2, type: decimal -> int, flags: fails, sql: "{floor | ceil | round}({0})"}
  int-to-text: {weight: 2, type: int -> text, sql: "concat({0} % 1000000000)"}
  text-cast: {type: text -> text, flags: fails, sql: "CAST({0} AS CHAR)"}
  int-to-float: {weight: 2, type: int -> float, sql: "CAST({0} % 1000000000 AS DOUBLE)"}
  int-to-decimal: {type: int -> decimal, sql: "CAST({0} AS DECIMAL(24,2))"}
  float-arithmetic: {weight: 4, type: float float -> float, flags: fails, sql: "(({0} {+ | - | *} {1}) + 0e0)"}
  float-rounding: {weight: 2, type: float -> float, sql: "({floor | ceil | abs}({0}) + 0e0)"}
  decimal-arithmetic: {weight: 4, type: decimal decimal -> decimal, flags: fails, sql: "({0} {+ | -} {1})"}
  decimal-rounding: {weight: 2, type: decimal -> decimal, sql: "{round({0}, 1) | truncate({0}, 1) | abs({0})}"}

  concat-ws: {type: text text -> text, sql: "concat_ws('-', {0}, {1})"}
  text-ends: {type: text -> text, sql: "{left | right}({0}, {1 | 2})"}
  pad: {weight: 0.5, type: text -> text, sql: "{lpad | rpad}({0}, {2 | 5}, 'x')"}
  repeat: {type: text int -> text, flags: fails, sql: "repeat({0}, {1} % 3)"}
  reverse: {weight: 0.5, type: text -> text, sql: "reverse({0})"}
  elt: {weight: 0.5, type: int text text -> text, flags: fails, sql: "elt({0} % 3, {1}, {2})"}
  strcmp: {type: text text -> int, sql: "{strcmp | field | find_in_set}({0}, {1})"}
  ascii: {weight: 0.5, type: text -> int, sql: "{ascii | crc32}({0})"}
  text-to-blob: {type: text -> blob, sql: "CAST({0} AS BINARY)"}
  blob-length: {weight: 2, type: blob -> int, sql: "length({0})"}
  enum-to-text: {weight: 3, type: enum -> text, sql: "concat({0})"}

  date-part: {weight: 5, type: date -> int, sql: "{year | month | day | dayofweek | dayofyear | quarter | to_days}({0})"}
  timestamp-part: {weight: 5, type: timestamp -> int, sql: "{year | month | day | hour | minute | microsecond}({0})"}
  time-part: {weight: 2, type: time -> int, sql: "{hour | minute}({0})"}
  to-date: {weight: 4, type: timestamp -> date, sql: "{CAST({0} AS DATE) | date({0})}"}
  to-timestamp: {weight: 3, type: date -> timestamp, sql: "CAST({0} AS DATETIME)"}
  date-to-text: {type: date -> text, sql: "concat({0})"}
  last-day: {type: date -> date, sql: "last_day({0})"}
  add-days: {weight: 3, type: date -> date, flags: fails, sql: "({0} {+ | -} INTERVAL {1 DAY | 30 DAY | 1 MONTH | 1 YEAR})"}
  add-time: {weight: 3, type: timestamp -> timestamp, flags: fails, sql: "({0} {+ | -} INTERVAL {1 SECOND | 12 HOUR | 1 MONTH})"}
  date-difference: {weight: 2, type: date date -> int, sql: "datediff({0}, {1})"}

aggregates:
  average: {sql: "avg({0} % 1000 + 0e0)"}
  sum-decimal: {weight: 4, type: decimal -> decimal, sql: "sum({0})"}
  count-pairs: {type: same same -> int, flags: plain, sql: "count(DISTINCT {0}, {1})"}
  bit-aggregate: {type: int -> int, sql: "{bit_and | bit_or | bit_xor}({0} + 0)"}
  ordered-concat:
    type: text -> text
    flags: [picks, plain]
    sql: group_concat({DISTINCT  |  | }{0} ORDER BY {0})

subqueries:
  quantified: {weight: 16, type: same -> bool, sql: "({0} {= | <> | < | <= | > | >=} {ANY | ALL} ({q}))"}
  row-in-subquery: {weight: 2, type: same same -> bool, sql: "(({0}, {1}) {NOT  | }IN ({q}))"}
