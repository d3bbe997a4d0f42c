tables:
  series: WITH RECURSIVE s(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM s WHERE i < {last}) SELECT {values} FROM s
  numbered-text: substr(printf('%.{length}c', 'x'), 1, {length}) || {0}

execution:
  big-tables:
    share: 0.006
    queries: 25
    # A b-tree of two and three levels, and more than a sorter keeps in memory.
    sizes: [500, 2000, 5000, 5000, 20000]
    periods: [16, 128, 1000]
    # What fits on a small page, and on a usual one.
    lengths: [1, 1, 20, 480, 1010, 4100]

  modes:
    switches: {big-weight: 0}
    file:
      weight: 2
      big-weight: 6
      before:
        - "-- [file] first.db"
        - PRAGMA page_size = {512 | 1024 | 2048 | 4096 | 8192 | 16384 | 32768 | 65536}
        - "{PRAGMA auto_vacuum = {FULL | INCREMENTAL} | }"
        - PRAGMA synchronous = OFF
        - "{PRAGMA journal_mode = {WAL | TRUNCATE} | }"
        - "{PRAGMA mmap_size = 100000000 | }"
        - PRAGMA max_page_count = 400000
      sql: ["{VACUUM | PRAGMA incremental_vacuum | PRAGMA wal_checkpoint | }", "{-- [reopen] | }"]
    little-memory:
      # A sorter spills once it holds more than the cache, and at least 250 pages.
      weight: 0.3
      big-weight: 5
      before: [PRAGMA page_size = 512, PRAGMA cache_size = 1, PRAGMA temp_store = FILE]
    threads:
      weight: 0.1
      big-weight: 3
      before: [PRAGMA page_size = 512, PRAGMA cache_size = 1, "PRAGMA threads = {1 | 2 | 4}"]
    checked-cells: {weight: 0.3, sql: PRAGMA cell_size_check = ON}

  # Neither a constant nor a parameter has an affinity or a collation.
  parameters:
    share: 0.5
    casts: {int: "{0}", text: "{0}"}
    sql:
      - "-- [may-fail]"
      - "-- [bind] {others}"
      - "{query}"
      - "-- [may-fail]"
      - "{CREATE TABLE eqgen_other (c) | DROP TABLE eqgen_other | SELECT 1}"
      - "-- [bind] {values}"
      - "{query}"

builders:
  expression-index: {big-weight: 2}
  sqlite-collated-index: {big-weight: 1}
  sqlite-two-indexes: {big-weight: 2}
  sqlite-without-rowid: {big-weight: 2}
  sqlite-clustered: {big-weight: 2}
  sqlite-rebuild: {big-weight: 1}
