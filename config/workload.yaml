# The portable query features. docs/dialects.md explains the keys. Each round switches off a random
# share of those that weigh less than 10, and of the chances below 0.4.
chances:
  where: 0.72
  join: 0.5
  cross-join: 0.06
  using: 0.1
  natural: 0.04
  nested-join: 0.04
  derived-table: 0.1
  lateral: 0.05
  cte: 0.05
  compound: 0.06
  group-by: 0.13
  whole-aggregate: 0.06
  having: 0.2
  ungrouped-having: 0.1
  filter: 0.1
  window: 0.08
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
  # A round runs its equivalent side with one optimiser switch off.
  switch-off: 0.15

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
      ROWS BETWEEN {{UNBOUNDED | 1 | 2} PRECEDING AND {CURRENT ROW | 1 PRECEDING | 1 FOLLOWING} |
      {CURRENT ROW | 1 FOLLOWING} AND {1 | 2 | UNBOUNDED} FOLLOWING}
  range-frame:
    slot: frame
    weight: 3
    sql: RANGE BETWEEN {UNBOUNDED PRECEDING | CURRENT ROW} AND {CURRENT ROW | UNBOUNDED FOLLOWING}
  range-offset-frame:
    slot: frame
    weight: 3
    sql: RANGE BETWEEN {{1 | 2} PRECEDING AND {CURRENT ROW | 1 PRECEDING | 1 FOLLOWING} | {CURRENT ROW | 1 FOLLOWING} AND 3 FOLLOWING}
  groups-frame:
    slot: frame
    weight: 2
    sql: GROUPS BETWEEN {UNBOUNDED PRECEDING | 1 PRECEDING | CURRENT ROW} AND {CURRENT ROW | 1 FOLLOWING}
  excluding-frame:
    slot: frame
    weight: 2
    sql: "{RANGE | ROWS} BETWEEN UNBOUNDED PRECEDING AND {CURRENT ROW | UNBOUNDED FOLLOWING} EXCLUDE {CURRENT ROW | GROUP | TIES}"
  descending: {slot: direction, weight: 10, sql: DESC}
  nulls-placed: {slot: direction, weight: 6, sql: "{ASC | DESC} NULLS {FIRST | LAST}"}
  limit: {slot: limit, weight: 10, sql: "LIMIT {1 | 1 | 2 | 3 | 5 | 100}"}
  offset: {slot: limit, weight: 6, sql: "LIMIT {1 | 2 | 4 | 100} OFFSET {0 | 1 | 1 | 2}"}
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
  row-compare: {weight: 4, type: same same same same -> bool, flags: compares, sql: "(({0}, {2}) {= | <> | < | >=} ({1}, {3}))"}
  like: {weight: 5, type: text like -> bool, flags: compares, sql: "({0} {NOT  |  | }LIKE {1})"}
  and: {weight: 4, type: bool bool -> bool, sql: "({0} AND {1})"}
  or: {weight: 10, type: bool bool -> bool, sql: "({0} OR {1})"}
  not: {weight: 6, type: bool -> bool, sql: "(NOT {0})"}
  truth: {weight: 5, type: bool -> bool, sql: "({0} IS {NOT  | }{TRUE | FALSE})"}
  unknown: {weight: 2, type: bool -> bool, sql: "({0} IS {NOT  | }NULL)"}
  case: {weight: 3, type: bool same same -> same, sql: "CASE WHEN {0} THEN {1} ELSE {2} END"}
  case-no-else: {type: bool same -> same, sql: "CASE WHEN {0} THEN {1} END"}
  case-of: {type: same same same same -> same, sql: "CASE {0} WHEN {1} THEN {2} ELSE {3} END"}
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
  row-number: {weight: 10, type: -> int, flags: [positional, plain], sql: "row_number()"}
  rank: {weight: 5, type: -> int, flags: plain, sql: "{rank | dense_rank}()"}
  relative-rank: {type: -> float, flags: plain, sql: "{percent_rank | cume_dist}()"}
  ntile: {type: -> int, flags: [positional, plain], sql: "ntile({2 | 3})"}
  neighbour: {weight: 3, type: same -> same, flags: [positional, plain], sql: "{lag | lead}({0}{ | , 2 | , 0})"}
  edge-value: {weight: 3, type: same -> same, flags: positional, sql: "{first_value | last_value}({0})"}
  nth-value: {type: same -> same, flags: positional, sql: "nth_value({0}, 2)"}

subqueries:
  exists: {weight: 10, type: -> bool, sql: "({NOT  | }EXISTS ({q}))"}
  in-subquery: {weight: 12, type: same -> bool, sql: "({0} {NOT  |  | }IN ({q}))"}

single-rows:
  scalar-subquery: {weight: 10, type: -> same, sql: "({q})"}
