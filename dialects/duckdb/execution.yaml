tables:
  series: SELECT {values} FROM range({count}) AS s(i)
  numbered-text: repeat('x', {length}) || {0}

execution:
  big-tables:
    share: 0.08
    queries: 25
    # A vector, two, a count of 16 bits, a row group and two.
    sizes: [2048, 2048, 4096, 5000, 5000, 10000, 20000, 65535, 70000, 122880, 130000]
    periods: [32, 64, 1024, 2048, 4096, 65535, 122880]
    # A string of up to 12 bytes is inlined, and one of 4,096 goes to a block of its own.
    lengths: [1, 1, 8, 12, 30, 300, 4096]
    computed:
      big: ["{0}", "{0}", "CAST({0} AS BIGINT) * {1000 | 4294967296 | -70368744177}"]
      date: DATE '1999-12-31' + CAST({0} % 40000 AS INTEGER)
      ts: TIMESTAMP '1999-12-31 23:59:59' + to_seconds(CAST({0} AS BIGINT))
      list: ["CAST(range({0} % {3 | 20}) AS INTEGER[])", "CAST(range(CASE WHEN {0} % 1024 = 1 THEN 3000 ELSE 1 END) AS INTEGER[])", "[CAST({0} AS INTEGER), NULL]"]
      struct: struct_pack(a := CAST({0} AS INTEGER), b := 'x' || {0} % 5)

  modes:
    switches: {sql: "SET disabled_optimizers = '{switch},{switch},{switch}'"}
    file:
      big-weight: 6
      before:
        - "-- [file] first.db"
        - "{SET force_compression = '{rle | bitpacking | dictionary | fsst | uncompressed}' | }"
      sql: [CHECKPOINT, "{-- [reopen] | }"]
    threads:
      big-weight: 6
      before: SET threads = {2 | 4}
      sql: "{PRAGMA verify_parallelism | }"
    any-order: {weight: 0.3, big-weight: 1, before: [SET threads = 3, SET preserve_insertion_order = false]}
    little-memory:
      weight: 0.1
      big-weight: 3
      sql: ["SET temp_directory = 'spill'", "SET max_temp_directory_size = '1GB'", "SET memory_limit = '{16 | 24}MB'"]
    external: {weight: 2, big-weight: 4, sql: ["SET temp_directory = 'spill'", SET debug_force_external = true]}
    window-mode: {sql: "SET debug_window_mode = '{combine | separate}'"}
    join-plans:
      weight: 2
      sql: "SET {prefer_range_joins = true | debug_asof_iejoin = true | perfect_ht_threshold = 0}"
    index-scans: {sql: [SET index_scan_percentage = 1, SET index_scan_max_count = 1000000]}
    row-by-row: {big-weight: 0.3, sql: SET debug_force_fetch_row = true}
    copied-plans: {sql: "SET {debug_verify_statement = 'copy_statement' | debug_verify_serializer = true}"}
    other-vectors: {big-weight: 0.5, sql: "SET debug_verify_vector = '{dictionary_expression | dictionary_operator | nested_shuffle}'"}
    join-thresholds: {sql: ["SET nested_loop_join_threshold = 0", "SET merge_join_threshold = 0"], big-weight: 0}

  parameters:
    share: 0.5
    markers: ["${n}", "${n}", "?"]
    casts: {int: "CAST({0} AS INTEGER)", text: "CAST({0} AS VARCHAR)", date: "CAST({0} AS DATE)", timestamp: "CAST({0} AS TIMESTAMP)"}
    sql:
      - PREPARE q AS {query}
      - "-- [may-fail]"
      - EXECUTE q({others})
      - "-- [may-fail]"
      - "{CREATE OR REPLACE VIEW eqgen_other AS SELECT 1 | SELECT 1 | SELECT 1}"
      - EXECUTE q({values})

builders:
  index: {big-weight: 1}
  compound-index: {big-weight: 0.5}
  analyze: {big-weight: 0}
  duckdb-checkpoint: {big-weight: 3}
  duckdb-compression: {big-weight: 10}
  duckdb-parquet: {big-weight: 4}
  duckdb-alter-type: {big-weight: 1}
  duckdb-struct-table: {big-weight: 2}
  duckdb-list-unnest: {big-weight: 1}
  duckdb-older-storage:
    # A file of today's format takes neither of these methods.
    weight: 0.3
    big-weight: 2
    sql:
      - ATTACH '{m}.duckdb' AS {m} (STORAGE_VERSION 'v1.0.0')
      - SET force_compression = '{dictionary | fsst}'
      - CREATE OR REPLACE TABLE {m}.x ({D})
      - INSERT INTO {m}.x {rows}
      - CHECKPOINT {m}
      - SET force_compression = 'auto'
      - SELECT {C} FROM {m}.x
  duckdb-stored-changes:
    # The deleted rows and the old values stay in the file's blocks.
    weight: 0.5
    big-weight: 5
    sql:
      - ATTACH '{m}.duckdb' AS {m}
      - CREATE OR REPLACE TABLE {m}.x ({D})
      - INSERT INTO {m}.x SELECT {C} FROM {source}
      - CHECKPOINT {m}
      - "{UPDATE {m}.x SET {c} = {c} WHERE {p} | }"
      - DELETE FROM {m}.x WHERE {p}
      - "{CHECKPOINT {m} | }"
      - INSERT INTO {m}.x SELECT {C} FROM {source} WHERE {p}
      - "{CHECKPOINT {m} | }"
      - SELECT {C} FROM {m}.x
  duckdb-parquet-files:
    weight: 0.5
    big-weight: 4
    scope: all
    except: [huge, interval]
    sql:
      - COPY (SELECT {C} FROM {s} WHERE {p}) TO '{m}.parquet' (FORMAT parquet, ROW_GROUP_SIZE {2048 | 5000}, COMPRESSION {gzip | uncompressed})
      - COPY (SELECT {reversed} FROM {s} WHERE NOT {p} OR {p} IS NULL) TO '{x}.parquet' (FORMAT parquet)
      - SELECT {each} FROM read_parquet(['{m}.parquet', '{x}.parquet'], union_by_name = true) a
    each: a.{c}
  duckdb-partitioned-parquet:
    # An empty table would leave no file to read.
    weight: 0.5
    big-weight: 2
    scope: all
    except: [huge, interval]
    sql:
      - >-
        COPY (SELECT {C}, CASE WHEN {p} THEN 1 ELSE 0 END AS {g} FROM {s} UNION ALL SELECT {nulls}, 2) TO '{m}.parts'
        (FORMAT parquet, PARTITION_BY ({g}), OVERWRITE_OR_IGNORE)
      - SELECT {each} FROM read_parquet('{m}.parts/*/*.parquet', hive_partitioning = true) a WHERE {g} < 2
    each: a.{c}
  duckdb-csv:
    # The constant keeps a row of one NULL from being an empty line.
    weight: 0.5
    big-weight: 4
    scope: all
    facts: [printable]
    except: [list, struct, map, nested]
    sql:
      - COPY (SELECT 1 AS {g}, {C} FROM {s}) TO '{m}.csv' (FORMAT csv, HEADER, NULLSTR 'no value')
      - CREATE TABLE {x} ({g} INTEGER, {D})
      - COPY {x} FROM '{m}.csv' (FORMAT csv, HEADER, NULLSTR 'no value', AUTO_DETECT false)
      - SELECT {C} FROM {x}
  duckdb-json-file:
    weight: 0.5
    big-weight: 2
    scope: all
    kinds: [int, text, bool, list, struct]
    except: [huge]
    facts: [printable]
    sql:
      - COPY (SELECT {C} FROM {s}) TO '{m}.json' (FORMAT json)
      - CREATE TABLE {r} ({D})
      - COPY {r} FROM '{m}.json' (FORMAT json)
