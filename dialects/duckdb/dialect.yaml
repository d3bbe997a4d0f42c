baseline: {version: 2.0.0}

plans:
  # A drawing cuts long expressions short. Releases before 1.1 have only that.
  detail: EXPLAIN (FORMAT json) {0}
  noise: ['"Estimated Cardinality": "\d+",?', '[\s,]']

connection:
  driver: org.duckdb.DuckDBDriver
  url: "jdbc:duckdb:"
  properties:
    threads: 1
    memory_limit: 512MB
    temp_directory: ""
    autoinstall_known_extensions: false
    autoload_known_extensions: false
  # The property saves starting threads. The statement goes into each finding that needs it.
  init: [SET threads = 1]
  # A new connection starts a new engine, which registers all of its functions again.
  empty: ["ATTACH ':memory:' AS eqgen_spare", USE eqgen_spare, DETACH memory, "ATTACH ':memory:' AS memory", USE memory, DETACH eqgen_spare]
  version: SELECT library_version, source_id FROM pragma_version()
  noise:
    - '^java\.sql\.SQLException: '
    - '^Invalid Input Error: Attempting to execute an unsuccessful or closed pending query result\s+Error: '

guard:
  own-namespaces: [main, memory, temp]
  confine: SET enable_external_access = false
  files:
    lock:
      - SET allowed_directories = ['{folder}/']
      # The folder for spilling cannot be chosen once the lock is on, so it is the one that the modes use.
      - SET temp_directory = 'spill'
      - SET max_temp_directory_size = '1GB'
      - SET enable_external_access = false
    # The first releases with allowed_directories do not apply it to a relative path.
    trial: COPY (SELECT 1) TO 'trial.csv'

limits:
  queries: 100
  # A vector holds 2048 rows.
  many-rows: [70, 130, 300, 2100]

# "Invalid Input Error" as a whole is not a class: the engine also reports its own faults under it.
errors:
  internal:
    - '^(INTERNAL|FATAL|NullPointer|Data Corruption) Error'
    # An exception of the C++ library comes as "Invalid Error". So does a bad format string, which is no fault.
    - '^(Invalid )?Error: (std::|(unordered_)?map::|_Map_base::|(vector|deque|array|bitset|basic_string(_view)?)\b|bad[_ ]|cannot create std::|sto(i|l|ll|ul|ull|f|d)$)'
  value:
    - '^(Conversion|Out of Range) Error'
    - '^Invalid Input Error: (More than one row|Type \w+ with value|Failed to cast|Could not (parse|convert)|Malformed JSON|.*[Dd]ivision by zero)'
  limit: ['^(Out of Memory|Permission) Error', '^\w+ Error: Max expression depth']
  unsupported: ['^Not implemented Error']
  # The last is bitstring_agg, which reads the column's bounds from the table's statistics.
  physical: ['^Binder Error: .*"rowid"', '^Binder Error: .*[Ss]ample', '^Binder Error: Could not retrieve required statistics']
  denied: ['^Permission Error']
  missing-feature: ['^Parser Error', '^Catalog Error: (\w+ Function|Type|Collation) with name .* does not exist', '^Binder Error: No function matches']

literals:
  real: "CAST('{0}' AS DOUBLE)"
  blob: "CAST('{0}' AS BLOB)"
  blob-byte: '\x{0}'
  nulls:
    bool: CAST(NULL AS BOOLEAN)
    int: CAST(NULL AS INTEGER)
    decimal: CAST(NULL AS DECIMAL(9,2))
    float: CAST(NULL AS DOUBLE)
    text: CAST(NULL AS VARCHAR)
    blob: CAST(NULL AS BLOB)
    date: CAST(NULL AS DATE)
    time: CAST(NULL AS TIME)
    timestamp: CAST(NULL AS TIMESTAMP)
    interval: CAST(NULL AS INTERVAL)
    uuid: CAST(NULL AS UUID)
    enum: CAST(NULL AS ENUM('low', 'mid', 'high'))
    list: CAST(NULL AS INTEGER[])
    struct: CAST(NULL AS STRUCT(a INTEGER, b VARCHAR))
  samples:
    date: ["DATE '2020-02-29'", "DATE '2020-03-01'", "DATE '1999-12-31'", "DATE '1970-01-01'", "DATE '2021-01-01'"]
    time: ["TIME '00:00:00'", "TIME '12:30:00'", "TIME '23:59:59.999'"]
    timestamp:
      - TIMESTAMP '2020-02-29 00:00:00'
      - TIMESTAMP '2020-02-29 12:30:00.5'
      - TIMESTAMP '2020-03-01 00:00:00'
      - TIMESTAMP '1999-12-31 23:59:59'
      - TIMESTAMP '1969-12-31 23:00:00'
    interval: ["INTERVAL '1 day'", "INTERVAL '1 month'", "INTERVAL '-2 hours'", "INTERVAL '0 days'"]
    uuid:
      - UUID '00000000-0000-0000-0000-000000000001'
      - UUID '80000000-0000-0000-0000-000000000000'
      - UUID 'ffffffff-ffff-ffff-ffff-ffffffffffff'
    enum:
      - CAST('low' AS ENUM('low', 'mid', 'high'))
      - CAST('mid' AS ENUM('low', 'mid', 'high'))
      - CAST('high' AS ENUM('low', 'mid', 'high'))
    list: ["[1]", "[1, 2]", "[2, 1, 1]", "[1, NULL]", "CAST([] AS INTEGER[])", "CAST([NULL] AS INTEGER[])"]
    struct:
      - "{'a': 1, 'b': 'a'}"
      - "{'a': 1, 'b': 'b'}"
      - "{'a': 2, 'b': CAST(NULL AS VARCHAR)}"
      - "{'a': CAST(NULL AS INTEGER), 'b': CAST(NULL AS VARCHAR)}"

# The reducer prefers the first integer type and the first text type.
types:
  int: {weight: 14, sql: INTEGER, kind: int, edges: [2147483647, -2147483648]}
  txt: {weight: 10, sql: VARCHAR, kind: text}
  big: {weight: 3, sql: BIGINT, kind: int, edges: [9223372036854775807, -9223372036854775807, 4294967296]}
  tiny: {sql: TINYINT, kind: int, edges: [127, -128]}
  small: {sql: SMALLINT, kind: int, edges: [32767, -32768]}
  huge: {sql: HUGEINT, kind: int, edges: [18446744073709551616, -18446744073709551616]}
  utiny: {weight: 0.5, sql: UTINYINT, kind: int, unsigned: true, edges: [255]}
  usmall: {weight: 0.3, sql: USMALLINT, kind: int, unsigned: true, edges: [65535]}
  uint: {weight: 0.5, sql: UINTEGER, kind: int, unsigned: true, edges: [4294967295]}
  ubig: {weight: 0.5, sql: UBIGINT, kind: int, unsigned: true, edges: [18446744073709551615]}
  dec: {weight: 2, sql: "DECIMAL(9,2)", kind: decimal, edges: ["9999999.99", "-9999999.99"]}
  wide: {weight: 0.7, sql: "DECIMAL(30,4)", kind: decimal, edges: ["0.0001", "99999999999999999999.9999"]}
  real: {weight: 4, sql: DOUBLE, kind: float, edges: ["CAST('nan' AS DOUBLE)", "CAST('inf' AS DOUBLE)", "CAST('-inf' AS DOUBLE)"]}
  float: {sql: FLOAT, kind: float, edges: ["CAST('nan' AS DOUBLE)", "CAST('inf' AS DOUBLE)"]}
  bool: {weight: 3, sql: BOOLEAN, kind: bool}
  nocase: {sql: VARCHAR COLLATE NOCASE, kind: text, collated: true, restore: "CAST({0} AS VARCHAR) COLLATE NOCASE"}
  blob: {weight: 0.7, sql: BLOB, kind: blob}
  date: {weight: 3, sql: DATE, kind: date, edges: ["DATE '0001-01-01'", "DATE '9999-12-31'", "DATE 'infinity'"]}
  time: {weight: 0.5, sql: TIME, kind: time}
  ts: {weight: 3, sql: TIMESTAMP, kind: timestamp, edges: ["TIMESTAMP '1582-10-10 00:00:00'", "TIMESTAMP '9999-12-31 23:59:59.999999'"]}
  span: {weight: 0.5, sql: INTERVAL, kind: interval}
  uuid: {weight: 0.4, sql: UUID, kind: uuid}
  enum: {sql: "ENUM('low', 'mid', 'high')", kind: enum}
  list: {weight: 1.5, sql: "INTEGER[]", kind: list}
  struct: {weight: 1.5, sql: "STRUCT(a INTEGER, b VARCHAR)", kind: struct}

catalogs:
  simple: [int, big, txt]
  rich: [int, big, txt, dec, real, bool, date, ts, blob, enum, list, struct]
  key: big

checks:
  declared type:
    sql: SELECT column_name, column_type FROM (DESCRIBE SELECT * FROM {t})
  # No catalog shows a view's collation.
  collation:
    kinds: [text]
    sql: SELECT max({c} = 'A') FROM (SELECT coalesce(b.{c}, 'a') AS {c} FROM (SELECT 1) a LEFT JOIN (SELECT {c} FROM {t} LIMIT 0) b ON TRUE)

switches:
  optimizers:
    disable: SET disabled_optimizers = '{name}'
    enable: SET disabled_optimizers = ''
    # From the most specific to the most general: the first that cures a finding names its cause.
    names:
      - top_n_window_elimination
      - window_self_join
      - common_subplan
      - join_elimination
      - row_group_pruner
      - late_materialization
      - window_rewriter
      - outer_join_simplification
      - aggregate_function_rewriter
      - partial_aggregate_pushdown
      - distinct_aggregate_rewrite
      - aggregate_reuse
      - grouping_sets
      - redundant_order_keys
      - partitioned_execution
      - type_pushdown
      - scalar_fn_pushdown
      - projection_pullup
      - projection_placement
      - in_clause
      - regex_range
      - duplicate_groups
      - common_aggregate
      - common_subexpressions
      - cte_filter_pusher
      - cte_inlining
      - limit_pushdown
      - top_n
      - unnest_rewriter
      - compressed_materialization
      - join_filter_pushdown
      - deliminator
      - empty_result_pullup
      - filter_pullup
      - statistics_propagation
      - expression_rewriter
      - reorder_filter
      - build_side_probe_side
      - column_lifetime
      - unused_columns
      - join_order
      - filter_pushdown

findings:
  test-format: sqllogictest
  all-off: PRAGMA disable_optimizer
  defaults:
    # Its default is the number of cores, which may be 1 here.
    SET threads: SET threads = 4

mutation:
  numbers:
    own: ["{'nan' | 'inf' | '-0.0'}::DOUBLE", "{170141183460469231731687303715884105727 | 18446744073709551615::UBIGINT | (-128)::TINYINT | NULL::INTEGER}"]
  strings:
    own: ["{chr(0) | NULL::VARCHAR | '\\xFF'::BLOB | []}"]
  swaps:
    clauses:
      - "JOIN, INNER JOIN, LEFT JOIN, LEFT OUTER JOIN, RIGHT JOIN, RIGHT OUTER JOIN, FULL JOIN, FULL OUTER JOIN, SEMI JOIN, ANTI JOIN"
      - "UNION, UNION ALL, EXCEPT, INTERSECT, EXCEPT ALL, INTERSECT ALL, UNION ALL BY NAME"
      - "ASC, DESC, ASC NULLS FIRST, DESC NULLS FIRST"
      - "ROWS BETWEEN, RANGE BETWEEN, GROUPS BETWEEN"
      - "UNBOUNDED PRECEDING, CURRENT ROW, 1 PRECEDING, 1 FOLLOWING, UNBOUNDED FOLLOWING"
      - "PRIMARY KEY, UNIQUE"
      - "CREATE INDEX, CREATE UNIQUE INDEX"
      - "AS MATERIALIZED, AS NOT MATERIALIZED"
      - "ROLLUP, CUBE, GROUPING SETS"
    types:
      - "INT, INTEGER, BIGINT, TINYINT, HUGEINT, UBIGINT, UHUGEINT, DOUBLE, FLOAT, DECIMAL, VARCHAR, BOOLEAN"
      - "DATE, TIMESTAMP, TIMESTAMP_NS, TIMESTAMP_S, TIMESTAMPTZ, TIME"
      - "TEXT, STRING, BLOB, JSON"
  expressions:
    own:
      - "{[{0}] | [{0}, NULL] | [{0}, {1}][2] | struct_pack(k := {0}) | struct_pack(k := {0}).k | map([1], [{0}])[1] | array_value({0}) | union_value(k := {0})}"
      - "{unnest([{0}, NULL]) | list_transform([{0}], x -> {1})[1] | {0} COLLATE NOCASE | TRY_CAST({0} AS {VARCHAR | HUGEINT | DOUBLE | JSON})}"
  wraps:
    own:
      - "SELECT * FROM (SELECT {x} AS x UNION ALL SELECT {NULL | {x}}) AS o {CROSS JOIN LATERAL {r} | LEFT JOIN LATERAL {r} ON TRUE}"
      - "SELECT {c}, {d}, count(*) FROM {a} GROUP BY {ROLLUP | CUBE} ({c}, {d}){ |  HAVING {c} IS NULL |  HAVING {c} = {v}}"
      - "SELECT a.* FROM {a} {SEMI | ANTI} JOIN {b} ON a.{c} {= | < | IS DISTINCT FROM | IS NOT DISTINCT FROM} b.{c}"
      - "SELECT {c} {= | < | <>} {ANY | ALL} (SELECT {c} FROM {b}) FROM {a}"
      - "SELECT {list({c} ORDER BY {c}) | median({c}) | quantile_disc({c}, [0, 1]) | bool_or({c} = {v}) | max(a)} FROM {a}"
    # A test gives values of every type, and these take any.
    any-type:
      - "SELECT {CAST({c} AS {VARCHAR | JSON | BLOB}) | TRY_CAST({c} AS {INTEGER | HUGEINT | DECIMAL(38, 10) | TIMESTAMP | VARCHAR[] | BIT}) | to_json(a) | hash({c}, {d}) | create_sort_key({c}, 'DESC NULLS LAST') | concat({c}, {d})} FROM {a}"
      - "SELECT {greatest({c}, {d}) | least({c}, {v}) | coalesce({c}, {d}) | nullif({c}, {v}) | CASE WHEN {d} IS NULL THEN {v} ELSE {c} END | {c} IN ({d}, {v}) | ({c}, {d}) < ({v}, {d})} FROM {a}"
      - "SELECT {list_sort | list_distinct | list_reverse | list_unique | list_max | list_mode | list_grade_up | list_histogram | flatten | unnest | list_median | list_string_agg}({[{c}, NULL, {c}] | [[{c}], [], NULL] | {c}}) FROM {a}"
      - "SELECT {list_position([{c}, {v}], {c}) | list_intersect([{c}], [{v}, NULL]) | list_zip([{c}], [{d}, {d}]) | list_resize([{c}], 3, {c}) | [{c}, {c}][2:1:-1] | list_reduce([{c}, {c}], (x, y) -> x) | map([{c}], [{d}])[{c}] | array_value({c}, {c})::VARCHAR | unnest(a, recursive := true)} FROM {a}"
      - "SELECT {first | mode | histogram | entropy | median | mad | approx_count_distinct | bit_xor | avg | string_agg | list}({ | DISTINCT }{c}{ |  ORDER BY {d}}){ |  FILTER ({c} <> {v}) |  OVER (ORDER BY {d} ROWS 1 PRECEDING) |  OVER (PARTITION BY {d} ROWS BETWEEN 1 FOLLOWING AND 2 FOLLOWING EXCLUDE TIES)} FROM {a}"
      - "SELECT {arg_max({d}, {c}) | arg_min({c}, {d}, 2) | max({c}, 2) | approx_top_k({c}, 2) | quantile_cont({c}, 0.3) | approx_quantile({c}, 0.5)} FROM {a}{ |  GROUP BY {d}}"
      - "SELECT {lag({c}, 1, {c}) | nth_value({c}, 2 IGNORE NULLS) | last_value({c} ORDER BY {d}) | ntile(2) | count(DISTINCT {c})} OVER ({ | ORDER BY {c} | ORDER BY {c} RANGE BETWEEN {1 | {v}} PRECEDING AND CURRENT ROW}) FROM {a}"
    operators:
      - "SELECT a.{c}, b.{c} FROM {a} ASOF {JOIN | LEFT JOIN} {b} ON a.{c} {>= | <} b.{c}{ |  AND a.{d} = b.{d}}"
      - "SELECT * FROM {a} {JOIN | FULL JOIN | SEMI JOIN} {e} ON a.{c} <= e.{c} AND a.{d} >= e.{d}"
      - "SELECT {DISTINCT ON ({c}) {c} FROM {a} | {c} FROM {a} QUALIFY row_number() OVER (PARTITION BY {c} ORDER BY {d}) = 1 | * FROM {a} POSITIONAL JOIN {e}}"
      - "SELECT * FROM {a} {PIVOT (count(*) FOR {c} IN ({v}, NULL)) | UNPIVOT (x FOR y IN ({c}))}"
      - "WITH RECURSIVE w AS (SELECT *, 0 AS n FROM {a} {UNION | UNION ALL} SELECT {{C}, n + 1 FROM w WHERE n < 2 | b.*, n + 1 FROM w JOIN {b} USING ({c}) WHERE n < 1}) SELECT * FROM w"
      - "SELECT {count(DISTINCT {c}) | min({c}), max({d}) | count(*) FILTER ({c} = {v})} FROM {a}, range(2100) AS n (i){ |  WHERE i % 3 = 0 |  GROUP BY i % 2}"
