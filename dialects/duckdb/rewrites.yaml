rewrites:
  storing: 0.5
  defining: 3
  copy: CREATE TABLE {t} AS {q}

identities:
  row-order: {weight: 0, reason: "a row is a struct, in which NULL is a value like any other"}
  wide-row-order: {weight: 0, reason: a row is a struct}
  row-equality: {weight: 0, reason: a row is a struct}
  quantified:
    role: subquery
    type: same -> bool
    variants: ["=", "<>", "<", "<=", ">", ">="]
    sql: "({0} {v} ANY ({q}))"
    equals: >-
      CASE WHEN EXISTS (SELECT 1 FROM ({q}) AS z (z) WHERE {0} {v} z.z) THEN TRUE
      WHEN NOT EXISTS (SELECT 1 FROM ({q}) AS z (z) WHERE ({0} {v} z.z) IS NULL) THEN FALSE END
  all-as-any:
    role: subquery
    type: same -> bool
    variants: {"=": "<>", "<>": "=", "<": ">=", "<=": ">", ">": "<=", ">=": "<"}
    sql: "({0} {v} ALL ({q}))"
    equals: "(NOT ({0} {u} ANY ({q})))"
  neighbour: {role: window, type: same -> same, variants: {lag: lead, lead: lag}, sql: "{v}({0})", equals: "{u}({0}, -1){w}"}
  all-or-any:
    role: aggregate
    type: bool -> bool
    variants: {bool_and: min, bool_or: max}
    sql: "{v}({0})"
    equals: "({u}(CAST({0} AS INTEGER)){w} = 1)"
  least:
    type: int int -> int
    variants: {least: "<", greatest: ">"}
    sql: "{v}({0}, {1})"
    equals: "CASE WHEN {0} {u} {1} OR {1} IS NULL THEN {0} ELSE {1} END"
  concat: {type: text text -> text, sql: "concat({0}, {1})", equals: "(coalesce({0}, '') || coalesce({1}, ''))"}
  # It reverses whole graphemes, and a combining mark at the start joins another one. So only the length is sure to come back.
  reverse-twice: {weight: 0.2, type: text -> int, sql: "length(reverse(reverse({0})))", equals: "length({0})"}
  hidden-date: {type: date -> date, constants: true, sql: "{0}", equals: "(SELECT {0})"}
  hidden-timestamp: {type: timestamp -> timestamp, constants: true, sql: "{0}", equals: "(SELECT {0})"}
  hidden-text: {type: text -> text, constants: true, sql: "{0}", equals: "(SELECT {0})"}
  concat-ws: {weight: 0.5, type: text text -> text, sql: "concat_ws('/', {0}, {1})", equals: "coalesce({0} || '/' || {1}, {0}, {1}, '')"}
  position: {weight: 0.5, type: text text -> int, sql: "POSITION({0} IN {1})", equals: "strpos({1}, {0})"}
  starts-with: {type: text text -> bool, sql: "starts_with({0}, {1})", equals: "(strpos({0}, {1}) = 1)"}
  contains: {type: text text -> bool, sql: "contains({0}, {1})", equals: "(strpos({0}, {1}) > 0)"}
  like-as-regexp: {weight: 0.5, type: text -> bool, flags: compares, variants: {"a%": "a.*", "%b%": ".*b.*", "_": ".", "%_c": ".+c"}, sql: "({0} LIKE '{v}')", equals: "regexp_full_match({0}, '{u}', 's')"}
  date-part: {type: date -> int, variants: [year, month, day, quarter], sql: "{v}({0})", equals: "date_part('{v}', CAST({0} AS TIMESTAMP))"}
  time-bucket:
    weight: 1.5
    type: timestamp -> timestamp
    flags: fails
    variants: [hour, day, month]
    sql: "time_bucket(INTERVAL '1 {v}', {0}, TIMESTAMP '2030-01-01')"
    equals: "CAST(date_trunc('{v}', {0}) AS TIMESTAMP)"
  text-and-back:
    weight: 1.5
    type: timestamp -> timestamp
    flags: fails
    variants: ["CAST(CAST({0} AS VARCHAR) AS TIMESTAMP)", "make_timestamp(epoch_us({0}))"]
    sql: "{v}"
    equals: "({0})"
  list-length: {type: list -> int, sql: "len({0})", equals: "len(list_transform({0}, lambda x: 1))"}
  list-reverse: {weight: 1, type: list -> list, sql: "list_reverse(list_reverse({0}))", equals: "({0})[:]"}
  list-sort: {type: list -> list, sql: "list_sort({0})", equals: "list_select({0}, list_grade_up({0}))"}
  sum: {role: aggregate, type: int -> int, sql: "sum({0})", equals: "CAST(list_sum(list({0}){w}) AS HUGEINT)"}
  count-distinct: {role: aggregate, type: int -> int, sql: "count(DISTINCT {0})", equals: "coalesce(len(list_distinct(list({0}){w})), 0)"}
  quantile: {role: aggregate, type: int -> int, sql: "quantile_disc({0}, 0.5)", equals: "list_sort(list({0}){w})[(count({0}){w} + 1) // 2]"}
  arg-extreme: {role: aggregate, type: same -> same, variants: [min, max], sql: "arg_{v}({0}, {0})", equals: "{v}({0}){w}"}
  value-in-order:
    weight: 1.5
    role: window
    type: int -> int
    flags: picks
    variants: {ASC: min, DESC: max}
    sql: "first_value({0} ORDER BY {0} {v} NULLS LAST)"
    equals: "{u}({0}){w}"
  share-of-frame:
    # In the order of a constant all rows are peers, so each that has a frame is at its end.
    weight: 1
    role: window
    type: int -> float
    sql: "cume_dist(ORDER BY {0} IS NULL AND {0} IS NOT NULL)"
    equals: "CAST(least(count(*){w}, 1) AS DOUBLE)"
