# Any value may stand anywhere, so a function's stated result must hold for arguments of every kind.
lenient: true

chances:
  lateral: 0
  qualify: 0
  ordered-arm: 0
  ordered-recursion: 0.3
  other-type: 0.25
  subquery: 0.17
  derived-table: 0.12
  order-by: 0.17
  switch-off: 0.6

clauses:
  unlimited: {slot: limit, sql: "LIMIT -1 OFFSET {1 | 2}"}
  computed-limit: {slot: limit, weight: 0.5, sql: "LIMIT {(SELECT 2) | 1 + 1}{ |  OFFSET (SELECT 1)}"}

functions:
  in-own-table: {weight: 0.7, type: same -> same, flags: fails, sql: "(SELECT y FROM (SELECT {0} AS y{ |  LIMIT 1}))"}
  distinct-from: {weight: 12, sql: "({0} IS {NOT  | }{1})"}
  # An integer that overflows becomes a float, which may tie with an integer.
  arithmetic: {type: int int -> any, flags: [], sql: "({0} {+ | - | * | /} {1})"}
  remainder: {type: int -> any}
  negate: {type: int -> any, flags: []}
  abs: {type: int -> any}
  replace: {type: text text text -> any}
  null-suffix: {weight: 2, type: same -> bool, flags: compares, sql: "({0} {ISNULL | NOTNULL})"}
  row-is: {type: same same same same -> bool, flags: compares, sql: "(({0}, {2}) IS {NOT  | }({1}, {3}))"}
  row-in-values: {type: same same same same -> bool, flags: [compares, fails], sql: "(({0}, {2}) {NOT  | }IN (VALUES ({1}, {3})))"}
  in-nothing: {weight: 0.5, type: same -> bool, flags: compares, sql: "({0} {NOT  | }IN ())"}
  glob: {weight: 4, type: text glob -> bool, flags: compares, sql: "({0} {NOT  |  | }GLOB {1})"}
  like-escape: {type: text like -> bool, flags: compares, sql: "({0} LIKE {1} ESCAPE '{_ | % | a | \\}')"}
  collated-compare:
    weight: 8
    type: text text -> bool
    flags: [compares, collates]
    sql: "({{0} COLLATE {NOCASE | RTRIM | BINARY} {= | = | < | >=} {1} | {0} {= | = | <= | >} {1} COLLATE {NOCASE | RTRIM | BINARY}})"
  collate: {weight: 4, type: text -> any, flags: collates, sql: "({0} COLLATE {NOCASE | RTRIM | BINARY})"}
  as-truth: {weight: 4, type: any -> bool, sql: "({0} {IS TRUE | IS NOT FALSE | AND 1})"}
  hint: {weight: 5, type: same -> same, sql: "{likely({0}) | unlikely({0}) | likelihood({0}, 0.5)}"}
  plus: {weight: 2, type: same -> same, sql: "(+ {0})"}
  cast-integer: {weight: 3, type: any -> int, sql: "CAST({0} AS INTEGER)"}
  cast-text: {weight: 4, type: any -> text, sql: "CAST({0} AS TEXT)"}
  cast-real: {weight: 2, type: any -> float, sql: "CAST({0} AS REAL)"}
  cast-numeric: {weight: 3, type: any -> any, sql: "CAST({0} AS NUMERIC)"}
  cast-blob: {type: any -> blob, sql: "CAST({0} AS BLOB)"}
  ifnull: {type: same same -> same, sql: "ifnull({0}, {1})"}
  iif: {type: bool same same -> same, sql: "iif({0}, {1}, {2})"}
  least: {weight: 2, type: same same -> same, sql: "{min | max}({0}, {1})"}
  bit-or: {type: int int -> int, sql: "({0}|{1})"}
  shift: {weight: 0.5, type: int int -> int, sql: "({0} {<< | >>} {1})"}
  complement: {weight: 0.5, type: int -> int, sql: "(~ {0})"}
  round: {type: float -> float, sql: "round({0}{ | , 1})"}
  typeof: {weight: 3, type: any -> text, sql: "typeof({0})"}
  quote: {type: any -> text, sql: "{quote | hex}({0})"}
  unicode: {weight: 0.5, type: text -> int, sql: "unicode({0})"}
  printf: {weight: 0.5, type: any -> text, sql: "printf('{%d | %s | %5.2f}', {0})"}
  concat: {weight: 0.5, type: text text -> text, sql: "concat({0}, {1})"}
  octet-length: {weight: 0.5, type: any -> int, sql: "octet_length({0})"}
  date: {weight: 0.5, type: any -> text, sql: "{date({0}) | datetime({0}, '+1 day') | strftime('%Y', {0})}"}
  json-value: {weight: 0.5, type: any -> json, flags: fails, sql: "json_quote({0})"}
  json-nest: {weight: 0.7, type: json -> text, flags: fails, sql: "({json_array({0}) | json_object('w', {0})} || '')"}

aggregates:
  total: {type: int -> float, sql: "total({0} % 1000)"}
  ordered-concat: {type: text -> text, flags: [picks, plain], sql: "group_concat({0} ORDER BY {0})"}

windows:
  window-concat: {weight: 2, type: same -> text, flags: positional, sql: "group_concat({0})"}

subqueries:
  row-in-subquery: {weight: 8, type: same same -> bool, sql: "(({0}, {1}) {NOT  |  | }IN ({q}))"}
  wide-in-subquery: {weight: 2, type: same same same -> bool, sql: "(({0}, {1}, {2}) IN ({q}))"}

single-rows:
  row-equals-subquery: {weight: 6, type: same same -> bool, sql: "({({0}, {1}) {= | = | <> | < | >= | IS} ({q}) | ({q}) {= | <= | > | IS NOT} ({0}, {1})})"}
