chances: {switch-off: 0.3}

tables:
  series: SELECT {values} FROM (SELECT toInt64(number) FROM numbers({count})) AS s(i)
  numbered-text: concat(repeat('x', {length}), toString({0}))

execution:
  big-tables:
    share: 0.1
    queries: 25
    # A granule, and a block.
    sizes: [1000, 8192, 8192, 16384, 65409, 70000]
    periods: [256, 8192, 65409]
    lengths: [1, 1, 16, 200]

  modes:
    threads: {big-weight: 4, sql: "SET max_threads = {2 | 4}"}
    small-blocks: {weight: 2, big-weight: 0.01, sql: "SET max_block_size = {1 | 2 | 7}"}
    spilling:
      big-weight: 3
      sql: SET max_bytes_before_external_sort = 100000, max_bytes_before_external_group_by = 100000, group_by_two_level_threshold = 1
    compiled: {weight: 0.5, sql: "SET compile_expressions = 1, min_count_to_compile_expression = 0"}

# Those with granules of one or two rows are left out.
builders:
  index: {big-weight: 0}
  compound-index: {big-weight: 0}
  early-index: {big-weight: 0}
  primary-key: {big-weight: 0}
  clickhouse-codec: {big-weight: 4}
  clickhouse-stored-parts:
    weight: 0.5
    big-weight: 8
    except: [list]
    sql:
      - CREATE TABLE {r} ({D}) ORDER BY {c} SETTINGS allow_nullable_key = 1, min_bytes_for_wide_part = {0 | 1000000000}
      - INSERT INTO {r} SELECT {C} FROM {s} WHERE {p}
      - INSERT INTO {r} SELECT {C} FROM {s} WHERE NOT {p} OR {p} IS NULL
      - "{OPTIMIZE TABLE {r} FINAL | }"
