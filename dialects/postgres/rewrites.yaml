rewrites:
  share: 0.35
  # Making and dropping a table costs the server as much as four queries.
  storing: 0.15
  defining: 1.5
  copy: CREATE TABLE {t} AS {q}

identities:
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
  reverse-twice: {weight: 0.2, type: text -> text, sql: "reverse(reverse({0} || ''))", equals: "({0} || '')"}
  hidden-date: {type: date -> date, constants: true, sql: "{0}", equals: "(SELECT {0})"}
  hidden-timestamp: {type: timestamp -> timestamp, constants: true, sql: "{0}", equals: "(SELECT {0})"}
  concat-ws: {type: text text -> text, sql: "concat_ws('-', {0}, {1})", equals: "coalesce({0} || '-' || {1}, {0}, {1}, '')"}
  starts-with: {type: text text -> bool, variants: ["starts_with({0}, {1})", "({0} ^@ {1})"], sql: "{v}", equals: "(strpos({0}, {1}) = 1)"}
  like-as-regexp: {weight: 0.7, type: text -> bool, flags: compares, variants: {"a%": "a.*", "%b%": ".*b.*", "_": ".", "%_c": ".+c"}, sql: "({0} LIKE '{v}')", equals: "({0} ~ '^{u}$')"}
  similar: {weight: 0.5, type: text -> bool, flags: compares, variants: {"a|b%": "a|b.*", "(ab)*_": "(ab)*.", "[a-m]+%": "[a-m]+.*"}, sql: "({0} SIMILAR TO '{v}')", equals: "({0} ~ '^({u})$')"}
  overlay: {weight: 0.3, type: text text -> text, sql: "overlay({0} PLACING {1} FROM 2 FOR 1)", equals: "(left({0}, 1) || {1} || substr({0}, 3))"}
  split-part: {weight: 0.3, type: text -> text, sql: "split_part({0}, 'b', -1)", equals: "reverse(split_part(reverse({0}), 'b', 1))"}
  in-array:
    type: int int int -> bool
    variants: {"= ANY": "{0} = {1} OR {0} = {2}", "<> ALL": "{0} <> {1} AND {0} <> {2}", "< ANY": "{0} < {1} OR {0} < {2}", ">= ALL": "{0} >= {1} AND {0} >= {2}"}
    sql: "({0} {v} (ARRAY[{1}, {2}]))"
    equals: "({u})"
  in-no-array:
    weight: 1.5
    type: int -> bool
    flags: compares
    variants: {"= ANY": "FALSE", "<> ALL": "TRUE"}
    sql: "({0} {v} (CAST('{}' AS INTEGER[])))"
    equals: "CASE WHEN {0} IS NULL THEN {u} ELSE {u} END"
  list-contains:
    type: list int -> bool
    variants: {"= ANY": "= ANY", "<> ALL": "<> ALL", "< ANY": "< ANY", ">= ALL": ">= ALL"}
    sql: "({1} {v} ({0}))"
    equals: "CASE WHEN {0} IS NOT NULL THEN {1} {u} (SELECT unnest({0})) END"
  list-length: {type: list -> int, sql: "cardinality({0})", equals: "CASE WHEN {0} IS NOT NULL THEN (SELECT CAST(count(*) AS INTEGER) FROM unnest({0})) END"}
  range-overlap: {type: range range -> bool, sql: "({0} && {1})", equals: "(NOT isempty({0} * {1}))"}
  multirange:
    type: range range -> bool
    variants: ["@>", "<@", ">>", "&<", "&>", "-|-"]
    sql: "({0} {v} {1})"
    equals: "{(int4multirange({0}) {v} {1}) | ({0} {v} int4multirange({1})) | (int4multirange({0}) {v} int4multirange({1}))}"
  json-member: {type: json -> text, variants: [a, b], sql: "({0} ->> '{v}')", equals: "{({0} #>> ARRAY['{v}']) | (CAST({0} AS JSON) ->> '{v}') | (({0})['{v}'] #>> '{}')}"}
  json-and-back: {weight: 0.5, type: int -> int, flags: fails, sql: "CAST(jsonb_path_query_first(jsonb_build_array({0}), '$[0]') #>> '{}' AS BIGINT)", equals: "CAST({0} AS BIGINT)"}
  date-bin:
    weight: 3
    type: timestamp -> timestamp
    flags: fails
    variants: [minute, hour, day]
    sql: "date_bin('1 {v}', {0}, TIMESTAMP '2010-01-01')"
    equals: "date_trunc('{v}', {0})"
  text-and-back:
    weight: 1
    type: timestamp -> timestamp
    flags: fails
    variants: ["CAST(CAST({0} AS TEXT) AS TIMESTAMP)", "(({0} AT TIME ZONE 'Etc/GMT+3') AT TIME ZONE 'Etc/GMT+3')", "(CAST({0} AS DATE) + coalesce(CAST({0} AS TIME), TIME '00:00'))"]
    sql: "{v}"
    equals: "({0})"
  date-against-timestamp:
    type: date timestamp -> bool
    variants: ["=", "<>", "<", ">=", "<=", ">"]
    sql: "({0} {v} {1})"
    equals: "(CAST({0} AS TIMESTAMP) {v} {1})"
  quotient-and-rest:
    weight: 1
    type: decimal -> decimal
    flags: fails
    sql: "round(div({0}, 0.7) * 0.7 + mod({0}, 0.7), 2)"
    equals: "round({0} + 0 * {0}, 2)"
  gcd: {weight: 0.3, type: int int -> int, flags: fails, sql: "gcd(CAST({0} AS BIGINT), CAST({1} AS BIGINT))", equals: "CAST(gcd(CAST({0} AS NUMERIC), CAST({1} AS NUMERIC)) AS BIGINT)"}
  sum-decimal: {role: aggregate, type: decimal -> decimal, sql: "sum(round({0}, 2))", equals: "(- sum(- round({0}, 2)){w})"}
  count-distinct: {role: aggregate, type: int -> int, sql: "count(DISTINCT {0})", equals: "coalesce(cardinality(array_remove(array_agg(DISTINCT {0}){w}, NULL)), 0)"}
  quantile: {role: aggregate, type: int -> int, variants: {"0.0": min, "1.0": max}, sql: "percentile_disc({v}) WITHIN GROUP (ORDER BY {0})", equals: "{u}({0}){w}"}
