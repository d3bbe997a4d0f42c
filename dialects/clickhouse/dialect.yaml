baseline: {version: 26.7.2}

plans:
  outline: EXPLAIN description = 0 {0}
  detail: EXPLAIN actions = 1 {0}

connection:
  driver: com.clickhouse.jdbc.ClickHouseDriver
  adapter: clickhouse
  # Nothing here may change an answer: a finding's file holds only `init`.
  properties:
    socket_tcp_nodelay: true
    connection_timeout: 10000
    socket_timeout: 120000
    # A second try could insert the rows twice, or hide a death.
    retry: 0
    compress: false
    # Else the bytes of a string that is not UTF-8 are lost.
    binary_string_support: true
    # Else an error late in a result comes with no code.
    clickhouse_setting_wait_end_of_query: 1
    # Ends the query of a worker that was killed before it could cancel.
    clickhouse_setting_max_execution_time: 100
    clickhouse_setting_max_memory_usage: 1000000000
  # The last four keep a plan from depending on what the server has run before.
  init:
    - >-
      SET max_threads = 1, mutations_sync = 2, async_insert = 0, session_timezone = 'UTC',
      use_variant_as_common_type = 0, input_format_null_as_default = 0, insert_null_as_default = 0,
      create_table_empty_primary_key_by_default = 1, use_query_condition_cache = 0,
      collect_hash_table_stats_during_joins = 0, compile_expressions = 0, compile_aggregate_expressions = 0
  version: SELECT version()
  # Nearly every SQLState is 22000.
  error: "{code} {message}"
  noise:
    - '^Code: \d+\. (DB::\w*Exception: )?'
    - '\s*\((version|queryId)\b.*'
    - '(?s)[:.,]? (?<detail>([Ww]hile (executing|processing)|[Ii]n scope|There are only columns|In block) .*)'
    # The name is a whole expression of the query, which would make each a cause of its own.
    - '(?s)(?<=^Not found column) (?<detail>.*)'
    - '\.? \([A-Z_]+\)\s*$'

server:
  create: CREATE DATABASE {ns}
  drop: DROP DATABASE IF EXISTS {ns} SYNC
  list: SHOW DATABASES
  # It is rounded down, and too low a figure would pass for a restart.
  uptime: SELECT uptime() + 1
  # It has no locks and keeps no connection, so only a running query can be seen.
  presence:
    show: SELECT '{run}', sleep(2)
    seen: SELECT count() FROM system.processes WHERE startsWith(query, 'SELECT ''{run}''')
  container:
    image: clickhouse/clickhouse-server:26.7.2
    port: 8123
    env: {CLICKHOUSE_USER: eqgen, CLICKHOUSE_PASSWORD: "{password}"}
    # The image's own config sends crashes and logical errors to ClickHouse's makers.
    run: >-
      echo '<clickhouse><send_crash_reports><enabled>false</enabled><send_logical_errors>false</send_logical_errors></send_crash_reports></clickhouse>'
      >/etc/clickhouse-server/config.d/no-reports.xml && /entrypoint.sh
    url: jdbc:clickhouse://{host}:{port}/default
    user: eqgen

# The adapter makes a user's queries read-only, since a session cannot take `SET readonly` back.
guard:
  forbidden:
    other-sources: >-
      \b(file\w*|url(cluster)?|remote\w*|cluster\w*|s3\w*|gcs|oss|cosn|hdfs\w*|azure\w*|iceberg\w*|deltalake\w*|hudi\w*|paimon\w*|ytsaurus|mysql|postgresql|sqlite|mongodb|redis|[jo]dbc|hive|arrowflight|executable|eval|loop|merge(?! \( currentdatabase \( \) , '' \))|mergetree(index|projection|text|analyze)\w*|dictionary|timeseries(data|tags|metrics|samples|selector)|prometheus\w*) \(
    side-effects: '\b(generateserialid|catboostevaluate|ai(generate|classify|extract|translate|embed)|dict(get\w*|has|isin)|joinget\w*) \('
    # Any engine but those that only keep the table's own rows.
    table-engines: >-
      ^ (create|replace) .*(?<![(,]) engine (= )?(?!(replacing|summing|aggregating|(versioned)?collapsing|coalescing)?mergetree |memory |null |set |join |(tiny|stripe)?log |merge \( currentdatabase \( \) , '' \))\w+
    storage: '\b(on cluster|into outfile|from infile|storage_policy|to disk|to volume|settings (.* )?disk =)\s'
    statements: '^ (backup|restore|exchange|undrop|rename database|(create|drop) (or replace )?(dictionary|function|named collection))\b'
  plain:
    own: '^ (optimize|rename) table '
    # These settings would change the session's rights or its language.
    settings: '^ set (?!(.* )?(role|profile|readonly|dialect) )'
  not-plain:
    parts: '^ alter .* (freeze|unfreeze|fetch) '

limits:
  queries: 100
  timeout-seconds: 4

errors:
  # LOGICAL_ERROR, exceptions that are not the engine's own, and a plan that has lost one of its columns.
  internal: ['^(49|1001|1002)\b', '^10 Not found column']
  # Parsing, patterns, conversions, division, overflow, a NULL where none fits, too many rows.
  value: ['^(6|25|38|41|69|70|72|125|153|321|349|407)\b']
  limit: ['^(167|168|241|252|306|396)\b']
  outside-only: ['^(1|48)\b']
  denied: ['^497\b']
  unsupported: ['^403 (Cannot determine join keys|JOIN .* join expression expected function)']
  # FINAL, PREWHERE and SAMPLE need a table.
  physical: ['^(141|181|182)\b', '^47 .*`_(part\w*|block_\w+|row_exists|table)`']
  timeout: ['^159\b']
  missing-feature: ['SYNTAX_ERROR|UNKNOWN_(FUNCTION|AGGREGATE_FUNCTION|TYPE|SETTING)']

literals:
  # VALUES reads a bare number with a faster parser than queries do, which may round otherwise.
  real: toFloat64({0})
  # A bare 0.1 is a float.
  decimal: toDecimal64('{0}', 3)
  character: char({0})
  backslashes: true
  hash-comments: true
  nulls:
    bool: CAST(NULL AS Nullable(Bool))
    int: CAST(NULL AS Nullable(Int32))
    decimal: CAST(NULL AS Nullable(Decimal(9, 2)))
    float: CAST(NULL AS Nullable(Float64))
    text: CAST(NULL AS Nullable(String))
    date: CAST(NULL AS Nullable(Date))
    timestamp: CAST(NULL AS Nullable(DateTime))
    uuid: CAST(NULL AS Nullable(UUID))
    enum: CAST(NULL AS Nullable(Enum8('low' = 1, 'mid' = 2, 'high' = 3)))
    # An array cannot be NULL.
    list: CAST([] AS Array(Int32))
  # Date functions are undefined outside 1970 to 2106, so values keep well within that.
  samples:
    date: ["toDate('2020-02-29')", "toDate('2020-03-01')", "toDate('1999-12-31')", "toDate('1972-01-01')", "toDate('2021-01-01')"]
    timestamp:
      - toDateTime('2020-02-29 00:00:00')
      - toDateTime('2020-02-29 12:30:00')
      - toDateTime('2020-03-01 00:00:00')
      - toDateTime('1999-12-31 23:59:59')
      - toDateTime('2038-01-19 03:14:08')
    uuid:
      - toUUID('00000000-0000-0000-0000-000000000001')
      - toUUID('80000000-0000-0000-0000-000000000000')
      - toUUID('ffffffff-ffff-ffff-ffff-ffffffffffff')
    enum:
      - CAST('low' AS Enum8('low' = 1, 'mid' = 2, 'high' = 3))
      - CAST('mid' AS Enum8('low' = 1, 'mid' = 2, 'high' = 3))
      - CAST('high' AS Enum8('low' = 1, 'mid' = 2, 'high' = 3))
    list: ["[1]", "[1, 2]", "[2, 1, 1]", "[-1, 0]", "CAST([] AS Array(Int32))"]

# No NaN: it is unequal to itself in a filter and equal in a hash table, so the plan decides.
types:
  int: {weight: 10, sql: Nullable(Int32), kind: int, edges: [2147483647, -2147483648]}
  txt: {weight: 7, sql: Nullable(String), kind: text}
  sure_int: {weight: 8, sql: Int32, kind: int, not-null: true, edges: [2147483647, -2147483648]}
  sure_txt: {weight: 5, sql: String, kind: text, not-null: true}
  big: {weight: 2, sql: Nullable(Int64), kind: int, edges: [9223372036854775807, -9223372036854775807, 4294967296]}
  sure_big: {weight: 2, sql: Int64, kind: int, not-null: true, edges: [9223372036854775807, -9223372036854775807, 4294967296]}
  tiny: {sql: Nullable(Int8), kind: int, edges: [127, -128]}
  small: {sql: Int16, kind: int, not-null: true, edges: [32767, -32768]}
  huge: {weight: 0.5, sql: Nullable(Int128), kind: int, edges: [9223372036854775807, -9223372036854775807]}
  utiny: {sql: UInt8, kind: int, not-null: true, unsigned: true, edges: [255]}
  uint: {sql: Nullable(UInt32), kind: int, unsigned: true, edges: [4294967295]}
  ubig: {sql: UInt64, kind: int, not-null: true, unsigned: true, edges: [18446744073709551615]}
  low: {weight: 3, sql: LowCardinality(Nullable(String)), kind: text}
  sure_low: {weight: 2, sql: LowCardinality(String), kind: text, not-null: true}
  dec: {weight: 2, sql: "Nullable(Decimal(9, 2))", kind: decimal, edges: ["toDecimal64('9999999.99', 3)", "toDecimal64('-9999999.99', 3)"]}
  wide: {weight: 0.7, sql: "Decimal(30, 4)", kind: decimal, not-null: true, edges: ["toDecimal64('0.0001', 4)"]}
  real: {weight: 3, sql: Nullable(Float64), kind: float, edges: [toFloat64(inf), toFloat64(-inf)]}
  float: {sql: Float32, kind: float, not-null: true, edges: [toFloat64(inf)]}
  bool: {weight: 2, sql: Nullable(Bool), kind: bool}
  sure_bool: {sql: Bool, kind: bool, not-null: true}
  long_date: {sql: Nullable(Date32), kind: date, edges: ["toDate32('2100-02-28')"]}
  date: {weight: 2, sql: Date, kind: date, not-null: true}
  ts: {weight: 2, sql: Nullable(DateTime), kind: timestamp}
  fine_ts: {sql: DateTime64(3), kind: timestamp, not-null: true, edges: ["toDateTime64('2020-02-29 12:30:00.5', 3)"]}
  uuid: {weight: 0.4, sql: Nullable(UUID), kind: uuid}
  enum: {sql: "Enum8('low' = 1, 'mid' = 2, 'high' = 3)", kind: enum, not-null: true}
  list: { sql: Array(Int32), kind: list, not-null: true}

catalogs:
  simple: [int, big, txt]
  rich: [int, sure_big, txt, low, dec, real, bool, date, ts, enum, list]
  key: sure_big

# Strings have no collation but that of their bytes.
checks:
  declared type:
    sql: SELECT name, type FROM system.columns WHERE database = currentDatabase() AND table = '{t}'

settings:
  # By default an outer join pads with each type's zero, and so do the totals of ROLLUP.
  padding-with-nulls: {chance: 0.5, sql: "SET join_use_nulls = 1, group_by_use_nulls = 1"}
  small-blocks: {chance: 0.1, sql: SET max_block_size = 2}
  aggregation-in-order: {chance: 0.1, sql: SET optimize_aggregation_in_order = 1}
  constraints: {chance: 0.1, sql: "SET optimize_using_constraints = 1, convert_query_to_cnf = 1"}
  compilation: {chance: 0.03, sql: "SET compile_expressions = 1, min_count_to_compile_expression = 0"}

switches:
  optimizations:
    disable: SET {name} = 0
    enable: SET {name} = DEFAULT
    # From the most specific to the most general: the first that cures a finding names its cause.
    names:
      - correlated_subqueries_substitute_equivalent_expressions
      - correlated_subqueries_use_in_memory_buffer
      - optimize_trivial_count_query
      - optimize_use_implicit_projections
      - optimize_use_projections
      - use_statistics_for_part_pruning
      - use_skip_indexes
      - use_partition_pruning
      - use_primary_key
      - optimize_functions_to_subcolumns
      - optimize_arithmetic_operations_in_aggregate_functions
      - optimize_aggregators_of_group_by_keys
      - optimize_group_by_function_keys
      - optimize_injective_functions_in_group_by
      - optimize_time_filter_with_preimage
      - optimize_rewrite_like_perfect_affix
      - optimize_and_compare_chain
      - optimize_redundant_comparisons
      - optimize_extract_common_expressions
      - optimize_distinct_in_order
      - optimize_read_in_order
      - use_top_k_dynamic_filtering
      - query_plan_top_k_through_join
      - query_plan_optimize_lazy_materialization
      - query_plan_remove_redundant_distinct
      - query_plan_remove_redundant_sorting
      - enable_join_transitive_predicates
      - enable_join_runtime_filters
      - use_join_disjunctions_push_down
      - query_plan_convert_outer_join_to_inner_join
      - query_plan_merge_filter_into_join_condition
      - query_plan_join_swap_table
      - query_plan_optimize_join_order_limit
      - query_plan_remove_unused_columns
      - optimize_move_to_prewhere
      - query_plan_merge_filters
      - query_plan_filter_push_down
      - query_plan_enable_optimizations
    # Integers wrap, so min(x + 1) is not always min(x) + 1. Some plans need the last one to run.
    blame-only: [optimize_arithmetic_operations_in_aggregate_functions, query_plan_enable_optimizations]

unstable:
  varying:
    - 'rand\w*|generate(uuid\w*|ulid|snowflakeid|random\w*)|fuzz\w+|\w*shuffle|\w*sample\w*'
    - 'now(64|inblock\w*)?|today|yesterday|utc_?timestamp|current_?\w+|uptime|(initial_?)?query_?id'
    - '_part\w*|_block_\w+|_row_exists|_table|_database|rownumberin\w+|block(number|size)|neighbor|running\w+'
    - 'system|information_schema|describe|isconstant|tocolumntypename|dumpcolumnstructure|paste|asof|totals'
    # ANY JOIN keeps whichever match comes first.
    - 'any'
  order-sensitive: [anylast, anyheavy, any_value, anyif, anylastif, argmin, argmax, argminif, argmaxif, min_by, max_by,
                    first_value, last_value, grouparray, grouparrayif, groupuniqarray, grouparrayarray, array_agg,
                    groupconcat, group_concat, topk, topkweighted, histogram, quantile, quantiles, median,
                    quantiletdigest, corr, covarpop, covarsamp, covar_pop, covar_samp, stddevpop, stddevsamp,
                    stddev_pop, stddev_samp, varpop, varsamp, var_pop, var_samp, skewpop, skewsamp, kurtpop, kurtsamp]
  summing: [sum, avg, sumif, avgif, sumkahan, avgweighted, sumornull, avgornull]
  aggregates: [count, countif, min, max, minif, maxif, minornull, maxornull, uniq, uniqexact, uniqif, uniqexactif,
               groupbitand, groupbitor, groupbitxor, bit_and, bit_or, bit_xor, quantileexact, medianexact]
