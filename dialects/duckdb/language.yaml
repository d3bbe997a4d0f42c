chances:
  more-joins: 0.03
  whole-key: 0.05
  star: 0.03
  sort-expression: 0.3
  recursive-cte: 0.015
  named-window: 0.2
  theme: 0.3
  table-function: 0.03
  distinct-on: 0.12
  grouping: 0.5

literals:
  nulls:
    map: CAST(NULL AS MAP(INTEGER, VARCHAR))
    nested: CAST(NULL AS STRUCT(a INTEGER, l INTEGER[])[])
  samples:
    map: ["map([1], ['a'])", "map([1, 2], ['a', NULL])", "map([2], ['b'])", "CAST(map() AS MAP(INTEGER, VARCHAR))"]
    nested:
      - "[struct_pack(a := 1, l := [1, 2])]"
      - "[struct_pack(a := 1, l := [1, 2]), NULL]"
      - "[struct_pack(a := 2, l := [NULL, 1]), struct_pack(a := NULL, l := NULL)]"
      - "CAST([] AS STRUCT(a INTEGER, l INTEGER[])[])"

types:
  map: {weight: 0.5, sql: "MAP(INTEGER, VARCHAR)", kind: map}
  nested: {weight: 0.6, sql: "STRUCT(a INTEGER, l INTEGER[])[]", kind: nested}

functions:
  map-value: {weight: 8, type: map int -> text, flags: fails, sql: "list_extract(map_extract({0}, TRY_CAST({1} AS INTEGER)), 1)"}
  map-keys: {weight: 4, type: map -> list, sql: "map_keys({0})"}
  nested-number: {weight: 8, type: nested -> int, sql: "{({0})[{1 | 2}].a | ({0})[1].l[{1 | 2}] | len({0})}"}
  nested-list: {weight: 4, type: nested -> list, sql: "({0})[{1 | -1}].l"}
  lambda: {weight: 3, type: list int -> list, flags: fails, sql: "{list_filter({0}, lambda x: x {< | = | >=} {1}) | list_transform({0}, lambda x: TRY_CAST(x + {1} % 100 AS INTEGER))}"}
  comprehension: {weight: 2, type: list int -> list, flags: fails, sql: "[x * 2 FOR x IN {0} IF x {<> | <=} {1}]"}
  list-slice: {weight: 2, type: list -> list, sql: "({0})[{1:2 | 2: | -2: | 3:1}]"}
  json-extract: {type: int text -> text, flags: fails, sql: "(json_object('a', {0}, 'b', [{1}]) ->> '{a | $.b[0] | c}')"}
  in-time-zone: {weight: 2, type: timestamp -> timestamp, flags: fails, sql: "timezone('UTC', timezone('{America/New_York | Asia/Kathmandu}', {0}))"}

windows:
  skipping-nulls: {weight: 3, type: same -> same, flags: positional, sql: "{first_value({0} | last_value({0} | nth_value({0}, 2} IGNORE NULLS)"}
  neighbour-skipping-nulls: {weight: 2, type: same -> same, flags: [positional, plain], sql: "{lag | lead}({0}{ | , 2} IGNORE NULLS)"}

table-functions:
  unnest: {weight: 4, type: list -> int, sql: "unnest({0})"}
  # Older releases refuse a series that ends before it starts.
  series: {type: int -> int, sql: "{range | generate_series}(CAST(abs({0} % 3) AS INTEGER))"}

built-ins:
  weight: 14
  aggregate-weight: 4
  # The catalog says ANY or VARCHAR for much that is narrower; a parameter's name tells more.
  # It calls grade_up deterministic, but the order of equal elements there depends on the other rows.
  sql: >-
    SELECT DISTINCT '"' || function_name || '"', function_type,
    CASE function_name WHEN 'to_json' THEN 'ANY' WHEN 'row_to_json' THEN 'STRUCT' WHEN 'array_to_json' THEN 'ANY[]' ELSE array_to_string([CASE
    WHEN types[i] = 'VARCHAR' AND parameters[i] = 'json' THEN 'JSON'
    WHEN types[i] = 'VARCHAR' AND list_contains(['part', 'sort_order', 'null_order', 'format', 'structure', 'collator', 'options', 'escape_character', 'function_name', 'path', 'entry'], parameters[i]) THEN parameters[i]
    WHEN types[i] = 'DOUBLE' AND parameters[i] = 'quantile' THEN 'quantile'
    WHEN types[i] = 'LAMBDA' AND function_name LIKE '%reduce' THEN 'reducer'
    WHEN types[i] <> 'ANY' THEN types[i]
    WHEN function_name LIKE 'enum%' THEN 'ENUM'
    WHEN parameters[i] = 'struct' THEN 'STRUCT'
    WHEN parameters[i] = 'map' OR function_name = 'map_concat' THEN 'MAP(K, V)'
    WHEN parameters[i] = 'list' OR function_name LIKE '%zip' THEN 'ANY[]'
    ELSE 'ANY' END FOR i IN range(1, len(types) + 1)], ';') END, coalesce(return_type, '')
    FROM (SELECT *, CASE WHEN parameter_types = [] THEN [varargs, varargs] ELSE parameter_types END AS types FROM duckdb_functions())
    WHERE types[1] IS NOT NULL AND internal AND function_type IN ('scalar', 'aggregate') AND stability = 'CONSISTENT' AND NOT has_side_effects
    AND NOT regexp_matches(function_name, '^([^a-z]|current_|get|approx|reservoir|json_(de)?serialize|pg_)|grade_up$|^(stats|vector_type|alias|age|version|error|in_search_path|bitstring_agg|combine|finalize|typeof|can_cast_implicitly)$')
    ORDER BY ALL
  # A count that is kept small cannot make a string or a list that fills the memory.
  arguments:
    TINYINT; SMALLINT; INTEGER; BIGINT; HUGEINT; BIGNUM; VARINT: [int, "CAST({0} % 100 AS {T})"]
    UTINYINT; USMALLINT; UINTEGER; UBIGINT; UHUGEINT: [int, "CAST(abs({0} % 100) AS {T})"]
    FLOAT; DOUBLE: [int, "CAST({0} % 100 / 4 AS {T})"]
    DECIMAL: [int, "({0} % 100 * 0.25)"]
    ANY; T; K; V; N: [int, "({0} % 100)"]
    BOOLEAN: [bool, "{0}"]
    VARCHAR: [text, "{0}"]
    BLOB: [text, "encode({0})"]
    BIT: [int, "CAST(CAST({0} % 100 AS TINYINT) AS BIT)"]
    JSON: [text, "json_object('a', [{0}])"]
    DATE: [date, "{0}"]
    TIMESTAMP; TIMESTAMP_NS; TIMESTAMP_MS; TIMESTAMP_S; TIMESTAMP WITH TIME ZONE; TIME; TIME_NS: [timestamp, "TRY_CAST({0} AS {T})"]
    TIME WITH TIME ZONE: "TIMETZ '12:30:00+02'"
    INTERVAL: [int, "to_days(CAST({0} % 100 AS INTEGER) + 400)"]
    UUID: "UUID '01890a5d-ac96-774b-bcce-b302099a8057'"
    ANY[]; T[]; K[]; V[]; INTEGER[]; BIGINT[]: [int, "[CAST({0} % 100 AS INTEGER), {101 | NULL | 1, 1}]"]
    T[][]; ANY[][]: [int, "[[{0}], [1, NULL]]"]
    FLOAT[]; DOUBLE[]: [int, "CAST([0.25, {0} % 2 / 2 * sign({0})] AS {T})"]
    FLOAT[ANY]; FLOAT[3]; DOUBLE[ANY]; DOUBLE[3]: [int, "array_value(1.5, 2, CAST({0} % 100 AS DOUBLE))"]
    VARCHAR[]: [text, "[{0}, 'a']"]
    BOOLEAN[]: [bool, "[{0}, TRUE]"]
    STRUCT: [int, "struct_pack(a := {0}, b := 'a')"]
    MAP(K, V): [int, "map([1, 2], [{0}, NULL])"]
    VARIANT: [int, "CAST({0} AS VARIANT)"]
    GEOMETRY: "CAST('POINT(1 2)' AS GEOMETRY)"
    LAMBDA: "lambda x: x > 1"
    ENUM: "CAST('b' AS ENUM('a', 'b'))"
    reducer: "lambda x, y: x + y"
    part: "'{year | month | day | hour}'"
    sort_order: "'{ASC | DESC}'"
    null_order: "'NULLS {FIRST | LAST}'"
    format: "'%Y{ | -%m}'"
    structure: "'[\"INTEGER\"]'"
    collator: "'de'"
    path: "'$.a{ | [0]}'"
    entry: "'a'"
    function_name: "'{sum | min | count}'"
    options: "'{i | c | s}'"
    escape_character: "'!'"
    quantile: "{0.25 | 0.5 | 1.0}"
  words: ["'year'", "'day'", "'$.a'", "'%Y'", "'UTC'", "'sum'", "'ASC'", "'a'"]
  results:
    TINYINT; SMALLINT; INTEGER; BIGINT; HUGEINT; UTINYINT; USMALLINT; UINTEGER; UBIGINT: [int, "{0}"]
    BOOLEAN: [bool, "{0}"]
    DATE: [date, "{0}"]
    other: [text, "CAST({0} AS VARCHAR)"]
