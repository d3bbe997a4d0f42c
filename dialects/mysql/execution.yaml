chances: {switch-off: 0.3}

tables:
  # A recursion is at most 1,000 deep, so the numbers are put together from three parts.
  series: >-
    WITH RECURSIVE d(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM d WHERE n < 215),
    s(i) AS (SELECT a.n * 46656 + b.n * 216 + c.n FROM d a, d b, d c WHERE a.n * 46656 <= {last} AND a.n * 46656 + b.n * 216 <= {last})
    SELECT {values} FROM s WHERE i <= {last}
  numbered-text: concat(repeat('x', {length}), {0})

execution:
  big-tables:
    share: 0.05
    queries: 30
    sizes: [256, 1000, 3000, 8192, 30000]
    periods: [64, 256, 1000]
    lengths: [1, 20, 90]

  modes:
    small-buffers:
      big-weight: 5
      sql: [SET join_buffer_size = 128, SET sort_buffer_size = 262144, SET read_rnd_buffer_size = 8200]
    tables-on-disk: {big-weight: 4, sql: [SET tmp_table_size = 16384, SET max_heap_table_size = 16384]}
    batched-keys: {sql: "SET optimizer_switch = 'mrr=on,mrr_cost_based=off'"}
    greedy-search: {sql: ["SET optimizer_search_depth = {1 | 2}", SET optimizer_prune_level = 0]}

  # A string parameter has another rank than a constant when collations meet.
  parameters:
    share: 0.5
    casts: {int: "CAST({0} AS SIGNED)", date: "CAST({0} AS DATE)"}
    sql:
      - PREPARE q FROM {quoted}
      - SET {otherAssignments}
      - "-- [may-fail]"
      - EXECUTE q USING {variables}
      - SET {assignments}
      - EXECUTE q USING {variables}

builders:
  mysql-engine: {big-weight: 3}
  mysql-partition: {big-weight: 2}
  mysql-key-partition: {big-weight: 1}
  mysql-two-indexes: {big-weight: 2}
  mysql-prefix-index: {big-weight: 1}
  mysql-histogram: {big-weight: 1}
  mysql-row-format:
    weight: 0.5
    big-weight: 3
    sql: ["CREATE TABLE {r} ({D}) ROW_FORMAT = {COMPACT | DYNAMIC | COMPRESSED KEY_BLOCK_SIZE = {4 | 8}}", "INSERT INTO {r} {rows}"]
