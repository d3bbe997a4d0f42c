# The portable query features. docs/dialects.md explains the keys. Each round switches off a random
# share of those that weigh less than 10, and of the chances below 0.4.
chances:
  where: 0.72
  join: 0.5
  cross-join: 0.06
  using: 0.1
  natural: 0.04
  nested-join: 0.05
  derived-table: 0.1
  lateral: 0.05
  cte: 0.05
  compound: 0.07
  group-by: 0.13
  whole-aggregate: 0.06
  having: 0.2
  ungrouped-having: 0.15
  filter: 0.1
  window: 0.1
  qualify: 0.06
  distinct: 0.1
  order-by: 0.14
  limit: 0.55
  subquery: 0.13
  correlation: 0.5
  constant: 0.08
  "null": 0.03
  other-type: 0.2
  reuse: 0.4
  twin: 0.08
  more-arms: 0.25
  ordered-arm: 0.1
  nested-cte: 0.04
  correlated-from: 0.25
  nested-subquery: 0.3
  no-from: 0.04
  values: 0.04
  unread-columns: 0.15
  shadowing: 0.1
  # A round runs its equivalent side with one optimiser switch off.
  switch-off: 0.15

# A user's dialect may be older than these features, and cannot have ruled them out. So it is no
# finding if its engine refuses one, and an identity is checked before it is used.
recent:
  [ordered-arm, nested-cte, correlated-from, nested-subquery, no-from, values-list, empty-frame, wide-row-compare,
   in-own-select, neighbour-or-default, row-order, wide-row-order, row-equality]

clauses:
  inner-join: {slot: join, weight: 12, sql: JOIN}
  left-join: {slot: join, weight: 12, sql: LEFT JOIN}
  right-join: {slot: join, weight: 7, sql: RIGHT JOIN}
  full-join: {slot: join, weight: 5, sql: FULL JOIN}
  union-all: {slot: set-operation, weight: 10, sql: UNION ALL}
  union: {slot: set-operation, weight: 5, sql: UNION}
  intersect: {slot: set-operation, weight: 3, sql: INTERSECT}
  except: {slot: set-operation, weight: 4, sql: EXCEPT}
  plain-grouping: {slot: grouping, weight: 12, sql: "{keys}"}
  rows-frame:
    slot: frame
    weight: 4
    sql: >-
      ROWS BETWEEN {{UNBOUNDED | 2 | 3} PRECEDING AND {{0 | 1 | 2} PRECEDING | CURRENT ROW | {0 | 1 | 2} FOLLOWING} |
      {1 PRECEDING | 0 PRECEDING | CURRENT ROW} AND {CURRENT ROW | {1 | 3 | UNBOUNDED} FOLLOWING} |
      {0 | 1 | 2} FOLLOWING AND {2 | 4 | UNBOUNDED} FOLLOWING}
  range-frame:
    slot: frame
    weight: 2
    sql: RANGE BETWEEN {UNBOUNDED PRECEDING | CURRENT ROW} AND {CURRENT ROW | UNBOUNDED FOLLOWING}
  range-offset-frame:
    slot: frame
    weight: 4
    sql: >-
      RANGE BETWEEN {{UNBOUNDED | 2 | 3} PRECEDING AND {{0 | 1 | 2} PRECEDING | CURRENT ROW | {0 | 1 | 2} FOLLOWING} |
      {1 PRECEDING | 0 PRECEDING | CURRENT ROW} AND {CURRENT ROW | {1 | 3 | UNBOUNDED} FOLLOWING} |
      {0 | 1 | 2} FOLLOWING AND {2 | 4 | UNBOUNDED} FOLLOWING}
  groups-frame:
    slot: frame
    weight: 3
    sql: >-
      GROUPS BETWEEN {{UNBOUNDED | 2 | 3} PRECEDING AND {{0 | 1 | 2} PRECEDING | CURRENT ROW | {0 | 1 | 2} FOLLOWING} |
      {1 PRECEDING | 0 PRECEDING | CURRENT ROW} AND {CURRENT ROW | {1 | 3 | UNBOUNDED} FOLLOWING} |
      {0 | 1 | 2} FOLLOWING AND {2 | 4 | UNBOUNDED} FOLLOWING}
  excluding-frame:
    slot: frame
    weight: 2
    sql: >-
      {RANGE | ROWS | GROUPS} BETWEEN {UNBOUNDED PRECEDING | 1 PRECEDING | CURRENT ROW} AND {CURRENT ROW | 1 FOLLOWING | UNBOUNDED FOLLOWING}
      EXCLUDE {CURRENT ROW | GROUP | TIES}
  # It starts after its end.
  empty-frame: {slot: frame, sql: "{ROWS | RANGE} BETWEEN {{0 | 1} PRECEDING AND 2 PRECEDING | {2 | 3} FOLLOWING AND {0 | 1} FOLLOWING}"}
  values-list: {slot: values-column, weight: 10, sql: column1}
  descending: {slot: direction, weight: 10, sql: DESC}
  nulls-placed: {slot: direction, weight: 6, sql: "{ASC | DESC} NULLS {FIRST | LAST}"}
  limit: {slot: limit, weight: 10, sql: "LIMIT {1 | 1 | 2 | 2 | 3 | 5 | 100 | 0}"}
  offset: {slot: limit, weight: 6, sql: "LIMIT {1 | 2 | 4 | 100} OFFSET {0 | 1 | 1 | 2 | 5}"}
  one-row: {slot: one-row, weight: 10, sql: "LIMIT 1{ |  |  OFFSET 1}"}
  materialized: {slot: cte-hint, sql: "{MATERIALIZED | NOT MATERIALIZED}"}

functions:
  equal: {weight: 22, type: same same -> bool, flags: compares, sql: "({0} = {1})"}
  unequal: {weight: 10, type: same same -> bool, flags: compares, sql: "({0} <> {1})"}
  order: {weight: 28, type: same same -> bool, flags: compares, sql: "({0} {< | <= | > | >= | <= | >= | <= | >=} {1})"}
  distinct-from: {weight: 8, type: same same -> bool, flags: compares, sql: "({0} IS {NOT  | }DISTINCT FROM {1})"}
  is-null: {weight: 12, type: same -> bool, flags: compares, sql: "({0} IS {NOT  | NOT  | }NULL)"}
  between: {weight: 7, type: same same same -> bool, flags: compares, sql: "({0} {NOT  |  | }BETWEEN {1} AND {2})"}
  in-one: {weight: 2, type: same same -> bool, flags: compares, sql: "({0} {NOT  | }IN ({1}))"}
  in-list: {weight: 7, type: same same same same -> bool, flags: compares, sql: "({0} {NOT  |  | }IN ({1}, {2}, {3}))"}
  row-compare: {weight: 4, type: same same same same -> bool, flags: compares, sql: "(({0}, {2}) {= | <> | < | <= | > | >=} ({1}, {3}))"}
  wide-row-compare: {type: same same same same same same -> bool, flags: compares, sql: "(({0}, {2}, {4}) {= | < | <= | > | >=} ({1}, {3}, {5}))"}
  like: {weight: 5, type: text like -> bool, flags: compares, sql: "({0} {NOT  |  | }LIKE {1})"}
  and: {weight: 4, type: bool bool -> bool, sql: "({0} AND {1})"}
  or: {weight: 10, type: bool bool -> bool, sql: "({0} OR {1})"}
  not: {weight: 6, type: bool -> bool, sql: "(NOT {0})"}
  truth: {weight: 5, type: bool -> bool, sql: "({0} IS {NOT  | }{TRUE | FALSE})"}
  unknown: {weight: 2, type: bool -> bool, sql: "({0} IS {NOT  | }NULL)"}
  case: {weight: 3, type: bool same same -> same, sql: "CASE WHEN {0} THEN {1} ELSE {2} END"}
  case-no-else: {type: bool same -> same, sql: "CASE WHEN {0} THEN {1} END"}
  case-of: {type: same same same same -> same, sql: "CASE {0} WHEN {1} THEN {2} ELSE {3} END"}
  # An aggregate in it belongs to the query around it.
  in-own-select: {weight: 1.5, type: same -> same, flags: fails, sql: "(SELECT {0})"}
  coalesce: {weight: 3, type: same same -> same, sql: "coalesce({0}, {1})"}
  nullif: {weight: 2, type: same same -> same, sql: "nullif({0}, {1})"}
  arithmetic: {weight: 6, type: int int -> int, flags: fails, sql: "({0} {+ | - | *} {1})"}
  remainder: {weight: 2, type: int -> int, sql: "({0} % {2 | 3 | 5})"}
  negate: {weight: 2, type: int -> int, flags: fails, sql: "(- {0})"}
  abs: {type: int -> int, flags: fails, sql: "abs({0})"}
  bits: {type: int int -> int, sql: "({0} & {1})"}
  concatenate: {weight: 3, type: text text -> text, sql: "({0} || {1})"}
  letter-case: {weight: 3, type: text -> text, sql: "{lower | upper}({0})"}
  trim: {type: text -> text, sql: "{trim | ltrim | rtrim}({0})"}
  substring: {weight: 2, type: text -> text, sql: "substr({0}, {1 | 2 | -1}, {1 | 2})"}
  replace: {type: text text text -> text, sql: "replace({0}, {1}, {2})"}
  length: {weight: 2, type: text -> int, sql: "length({0})"}
  position: {type: text text -> int, sql: "instr({0}, {1})"}

aggregates:
  count-all: {weight: 10, type: -> int, sql: "count(*)"}
  count: {weight: 5, type: same -> int, sql: "count({0})"}
  count-distinct: {weight: 4, type: same -> int, flags: plain, sql: "count(DISTINCT {0})"}
  extreme: {weight: 14, type: same -> same, flags: picks, sql: "{min | max}({0})"}
  sum: {weight: 6, type: int -> int, sql: "sum({0})"}
  sum-distinct: {type: int -> int, flags: plain, sql: "sum(DISTINCT {0})"}
  # Small integers add up exactly, in any order, even as floats.
  average: {weight: 2, type: int -> float, sql: "avg({0} % 1000)"}

windows:
  row-number: {weight: 6, type: -> int, flags: [positional, plain], sql: "row_number()"}
  rank: {weight: 6, type: -> int, flags: plain, sql: "{rank | dense_rank}()"}
  relative-rank: {weight: 3, type: -> float, flags: plain, sql: "{percent_rank | cume_dist}()"}
  ntile: {weight: 2, type: -> int, flags: [positional, plain], sql: "ntile({2 | 3 | 5})"}
  neighbour: {weight: 3, type: same -> same, flags: [positional, plain], sql: "{lag | lead}({0}{ | , 2 | , 0})"}
  neighbour-or-default: {weight: 2, type: same same -> same, flags: [positional, plain], sql: "{lag | lead}({0}, {1 | 2}, {1})"}
  edge-value: {weight: 4, type: same -> same, flags: positional, sql: "{first_value | last_value}({0})"}
  nth-value: {weight: 2, type: same -> same, flags: positional, sql: "nth_value({0}, {2 | 3 | 1})"}

subqueries:
  exists: {weight: 10, type: -> bool, sql: "({NOT  | }EXISTS ({q}))"}
  in-subquery: {weight: 12, type: same -> bool, sql: "({0} {NOT  |  | }IN ({q}))"}

single-rows:
  scalar-subquery: {weight: 10, type: -> same, sql: "({q})"}
