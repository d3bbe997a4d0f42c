builders:
  lateral: {weight: 0, reason: ClickHouse has no LATERAL}
  rolled-back: {weight: 0, reason: ClickHouse has no transactions outside an experimental server mode}
  wipe-and-restore: {weight: 0, reason: an UPDATE in ClickHouse cannot hold a correlated subquery}
  partial-index: {weight: 0, reason: ClickHouse has no partial indexes}
  unique-key: {weight: 0, reason: ClickHouse has no unique constraints}
  unique-index: {weight: 0, reason: ClickHouse has no unique constraints}
  unique-part: {weight: 0, reason: ClickHouse has no unique constraints}
  foreign-key: {weight: 0, reason: ClickHouse has no foreign keys}

  # Spellings. Whether a column is Nullable is part of its type, so whatever an outer join could have
  # padded is cast back.
  temp-view:
    sql: ["CREATE TEMPORARY VIEW {x} AS SELECT {C} FROM {s}", "SELECT {C} FROM {x}"]
  temp-copy:
    sql: ["CREATE TEMPORARY TABLE {x} ({D})", "INSERT INTO {x} {rows}", "SELECT {C} FROM {x}"]
  cte-hinted:
    weight: 1
    sql: WITH x AS MATERIALIZED (SELECT {C} FROM {s}), y AS (SELECT {C} FROM x) SELECT {C} FROM y
  delete-refill:
    sql: ["CREATE TABLE {r} ({D})", "INSERT INTO {r} SELECT {C} FROM {source}", "DELETE FROM {r} WHERE 1", "INSERT INTO {r} {rows}"]
  noop-update:
    sql: ["CREATE TABLE {r} ({D})", "INSERT INTO {r} {rows}", "ALTER TABLE {r} UPDATE {c} = {c} WHERE {p}"]
  upsert:
    # The row that was written last replaces the others of its key.
    sql:
      - CREATE TABLE {x} ({k} Int64, {D}) ENGINE = ReplacingMergeTree ORDER BY {k}
      - INSERT INTO {x} ({k}, {c}) SELECT {k}, {c} FROM {keyed}
      - INSERT INTO {x} SELECT {k}, {C} FROM {ks}
      - SELECT {C} FROM {x} FINAL
  late-column:
    sql:
      - CREATE TABLE {x} ({D})
      - INSERT INTO {x} {rows}
      - ALTER TABLE {x} ADD COLUMN {g} {T}
      - ALTER TABLE {x} UPDATE {g} = {c} WHERE {c} IS NOT NULL
      - SELECT {swapped} FROM {x}
  generated-column:
    sql:
      - CREATE TABLE {x} ({D}, {g} {T} {v} {c})
      - INSERT INTO {x} ({C}) {rows}
      - SELECT {swapped} FROM (SELECT {g}, {C} FROM {x}) a
    variants: [ALIAS, MATERIALIZED]
  self-membership:
    except: [list]
  absent-from-empty:
    variants:
      - "{c} IS NULL OR {c} NOT IN (SELECT {c} FROM {empty})"
      - NOT EXISTS (SELECT 1 FROM {empty} b WHERE b.{c} = a.{c})
  keyed-set-op:
    variants:
      - UNION DISTINCT SELECT {k}, {C} FROM {ks2}
      - INTERSECT DISTINCT SELECT {k}, {C} FROM {ks2}
      - EXCEPT DISTINCT SELECT {k}, {C} FROM {ks2} WHERE {k} < 0
  distinct-rows:
    variants:
      - SELECT DISTINCT {C} FROM {s}
      - SELECT {C} FROM {s} GROUP BY {c}, {C}
      - SELECT {C} FROM {s} UNION DISTINCT SELECT {C} FROM {source}
  join-back:
    scope: all
    sql: SELECT {each} FROM {keyed} a {v} JOIN {ks} b ON a.{k} = b.{k}
    each: b.{c}
  flag-join:
    scope: all
    sql:
      - CREATE TABLE {x} AS SELECT {k}, 1 AS {g} FROM {keyed}
      - SELECT {each} FROM {ks} a {v} JOIN {x} b ON a.{k} = b.{k} WHERE b.{g} = 1
    each: a.{c}
  vertical-split:
    scope: all
    sql: >-
      SELECT {each} FROM (SELECT {a.C1}, {b.C2} FROM (SELECT {k}, {C1} FROM {ks}) a
      {v} JOIN (SELECT {k}, {C2} FROM {ks2}) b ON a.{k} = b.{k}) j
    each: j.{c}
  scalar-lookup: {weight: 0, reason: ClickHouse cannot sort by a column that is a correlated subquery}
  scalar-subquery: {except: [list]}
  outer-join-merge:
    each: if(a.{k} > 0, a.{c}, b.{c})
  pad-column:
    sql: SELECT {C} FROM (SELECT CAST(NULL AS Nullable(Int32)) AS {g}, {C} FROM {s}) a
  window-concat:
    # With no string to join it gives the empty one.
    facts: [not-null]
    each: groupConcat(a.{c}) OVER (PARTITION BY {k})
  case-tautology:
    # An alias would hide the column of its name from a predicate in the same list.
    except: [list]
    sql: SELECT {each} FROM (SELECT {C}, {p} OR NOT {p} OR {p} IS NULL AS always FROM {s}) a
    each: CASE WHEN always THEN a.{c} ELSE NULL END
  null-identity: {except: [list]}
  mixed-codec: {except: [list]}
  integer-identity:
    each: "{a.{c} + 0 | a.{c} * 1 | bitNot(bitNot(a.{c})) | toString(a.{c})}"
  hex-codec: {each: "unhex(hex(a.{c}))"}
  base64-codec: {each: "base64Decode(base64Encode(a.{c}))"}
  json-codec: {each: "JSONExtract(toJSONString([a.{c}]), 1, 'Nullable(String)')"}

  # An index is a table's sorting key, or a summary of each granule. Granules are tiny, or none is skipped.
  index:
    sql:
      - CREATE TABLE {r} ({D}) ORDER BY ({v}) SETTINGS allow_nullable_key = 1, index_granularity = {1 | 2 | 3}
      - INSERT INTO {r} {rows}
  compound-index:
    sql:
      - CREATE TABLE {r} ({D}) ORDER BY ({v}) SETTINGS allow_nullable_key = 1, index_granularity = {1 | 2 | 3}
      - INSERT INTO {r} {rows}
    variants: ["{C}", "{reversed}"]
  early-index:
    weight: 4
    except: [list]
    sql:
      - CREATE TABLE {r} ({D}, INDEX {ix} {c} TYPE {v}) SETTINGS index_granularity = {1 | 2}
      - INSERT INTO {r} {rows}
    variants: [minmax, "set({0 | 2})"]
  expression-index:
    # Not on just any expression: one that folds to a constant is refused.
    kinds: [int]
    sql:
      - CREATE TABLE {r} ({D}, INDEX {ix} ({v}) TYPE {minmax | set(0)}) SETTINGS index_granularity = {1 | 2}
      - INSERT INTO {r} {rows}
    variants: ["{{c} % 2 | intDiv({c}, 2) | {c} + 1 | - {c} | toInt8({c}) | ifNull({c}, 0)}"]
  primary-key:
    sql:
      - CREATE TABLE {r} ({marked}) SETTINGS allow_nullable_key = 1, index_granularity = 2
      - INSERT INTO {r} {rows}
    weight: 2
  not-null:
    # The column is stored without its Nullable.
    scope: one
    sql:
      - CREATE TABLE {x} AS SELECT assumeNotNull({c}) AS {g}, {C} FROM {s}
      - SELECT {each} FROM {x}
    each: "{g}"
  not-null-part:
    sql:
      - CREATE TABLE {x} AS SELECT assumeNotNull({c}) AS {g}, {C} FROM {s} WHERE {c} IS NOT NULL
      - SELECT {each} FROM {x} UNION ALL SELECT {C} FROM {s} WHERE {c} IS NULL
    each: "{g}"
  check-part:
    # CHECK refuses NULL, and a bare comparison that no row can meet.
    sql:
      - CREATE TABLE {x} ({D}, CONSTRAINT {m} CHECK ifNull({p}, 1))
      - INSERT INTO {x} SELECT {C} FROM {s} WHERE {p} OR {p} IS NULL
      - SELECT {C} FROM {x} UNION ALL SELECT {C} FROM {s} WHERE NOT {p}
  analyze:
    kinds: [int, float, decimal, date, timestamp]
    except: [huge]
    sql:
      - CREATE TABLE {r} ({D}) SETTINGS auto_statistics_types = ''
      - INSERT INTO {r} {rows}
      - ALTER TABLE {r} ADD STATISTICS {c} TYPE {v}
      - ALTER TABLE {r} MATERIALIZE STATISTICS {c}
    variants: [minmax, "tdigest, uniq"]
  stale-statistics:
    kinds: [int, float, date]
    except: [huge]
    sql:
      - CREATE TABLE {r} ({marked})
      - INSERT INTO {r} SELECT {a.C} FROM {source} a, numbers(20) b SETTINGS materialize_statistics_on_insert = 1
      - DELETE FROM {r} WHERE 1
      - INSERT INTO {r} {rows}
    mark: STATISTICS(tdigest, uniq)

  clickhouse-expression-key:
    weight: 3
    kinds: [int]
    sql:
      - CREATE TABLE {r} ({D}) ORDER BY ({v}) SETTINGS allow_nullable_key = 1, index_granularity = {1 | 2}
      - INSERT INTO {r} {rows}
    variants: ["{{c} % 2 | intDiv({c}, 2) | {c} + 1 | - {c} | toInt8({c}) | toString({c}) | intHash32({c})}"]
  clickhouse-text-key:
    kinds: [text]
    sql:
      - CREATE TABLE {r} ({D}) ORDER BY {lower | length | reverse}({c}) SETTINGS allow_nullable_key = 1, index_granularity = 1
      - INSERT INTO {r} {rows}
  clickhouse-partition:
    # A predicate may fold to a constant, which a key must not be.
    weight: 4
    max-rows: 50
    except: [float, list]
    sql:
      - CREATE TABLE {r} ({D}) PARTITION BY {v} SETTINGS allow_nullable_key = 1
      - INSERT INTO {r} {rows}
    variants: ["{c}", "materialize({p})"]
  clickhouse-date-partition:
    weight: 3
    kinds: [date, timestamp]
    sql:
      - CREATE TABLE {r} ({D}) PARTITION BY {toYYYYMM | toYear | toMonday}({c}) ORDER BY {c} SETTINGS allow_nullable_key = 1
      - INSERT INTO {r} {rows}
  clickhouse-late-index:
    except: [list]
    sql:
      - CREATE TABLE {r} ({D}) SETTINGS index_granularity = 1
      - INSERT INTO {r} SELECT {C} FROM {s} WHERE {p}
      - ALTER TABLE {r} ADD INDEX {ix} {c} TYPE minmax
      - INSERT INTO {r} SELECT {C} FROM {s} WHERE NOT {p} OR {p} IS NULL
      - "{v}"
    variants: ["", "ALTER TABLE {r} MATERIALIZE INDEX {ix}"]
  clickhouse-bloom-filter:
    weight: 2
    kinds: [int, text, float, uuid, enum, list]
    sql: ["CREATE TABLE {r} ({D}, INDEX {ix} {c} TYPE bloom_filter) SETTINGS index_granularity = 1", "INSERT INTO {r} {rows}"]
  clickhouse-text-index:
    weight: 3
    types: [sure_txt, sure_low]
    sql: ["CREATE TABLE {r} ({D}, INDEX {ix} {c} TYPE {v}) SETTINGS index_granularity = 1", "INSERT INTO {r} {rows}"]
    variants: ["tokenbf_v1(256, 2, 0)", "ngrambf_v1({1 | 2 | 3}, 256, 2, 0)", "text(tokenizer = splitByNonAlpha)"]
  clickhouse-projection:
    weight: 4
    sql: ["CREATE TABLE {r} ({D}, PROJECTION {m} ({v})) SETTINGS index_granularity = 1", "INSERT INTO {r} {rows}"]
    variants: ["SELECT * ORDER BY {c}", "SELECT _part_offset ORDER BY {c}", "SELECT {c}, count(), min({d}), max({d}) GROUP BY {c}"]
  clickhouse-assume:
    weight: 3
    kinds: [int, text]
    facts: [constant, not-null]
    sql: ["CREATE TABLE {r} ({D}, CONSTRAINT {m} ASSUME {c} {= | <= | >=} {value})", "INSERT INTO {r} {rows}"]
  clickhouse-codec:
    weight: 0.5
    scope: some
    kinds: [int, date, timestamp]
    except: [huge]
    sql: ["CREATE TABLE {r} ({marked})", "INSERT INTO {r} {rows}"]
    mark: "CODEC({ZSTD | Delta, ZSTD | DoubleDelta | T64 | GCD, LZ4})"
  clickhouse-part-format:
    weight: 2
    sql: ["CREATE TABLE {r} ({D}) SETTINGS {v}", "INSERT INTO {r} {rows}"]
    variants:
      - min_bytes_for_wide_part = 0, index_granularity = 2
      - ratio_of_defaults_for_sparse_serialization = 0, nullable_serialization_version = 'allow_sparse'
  clickhouse-merged-parts:
    sql:
      - CREATE TABLE {r} ({D}) ORDER BY {c} SETTINGS allow_nullable_key = 1, index_granularity = 2
      - INSERT INTO {r} SELECT {C} FROM {s} WHERE {p}
      - INSERT INTO {r} SELECT {C} FROM {s} WHERE NOT {p} OR {p} IS NULL
      - OPTIMIZE TABLE {r} FINAL
  clickhouse-reattach:
    weight: 0.5
    sql: ["CREATE TABLE {x} ({D})", "INSERT INTO {x} {rows}", "CREATE TABLE {r} ({D})", "ALTER TABLE {r} ATTACH PARTITION ALL FROM {x}"]
  clickhouse-patch-update:
    # The new values are laid over the old ones at each read.
    sql:
      - CREATE TABLE {x} ({g} {T}, {D}) SETTINGS enable_block_number_column = 1, enable_block_offset_column = 1
      - INSERT INTO {x} ({C}) {rows}
      - UPDATE {x} SET {g} = {c} WHERE 1
      - SELECT {swapped} FROM (SELECT {g}, {C} FROM {x}) a
  clickhouse-engine:
    weight: 3
    basic: true
    sql: ["CREATE TABLE {r} ({D}) ENGINE = {v}", "INSERT INTO {r} {rows}"]
    variants: [Memory, "{Log | TinyLog | StripeLog}"]
  clickhouse-merge-table:
    weight: 3
    parts:
      holds: SELECT {C} FROM {source} WHERE {p}
      others: SELECT {C} FROM {source} WHERE NOT {p} OR {p} IS NULL
    sql: CREATE TABLE {r} ({D}) ENGINE = Merge(currentDatabase(), '^({v})$')
    variants: ["{s}", "{holds}|{others}"]
  clickhouse-collapsing:
    # A row, its cancellation, and the row again.
    sql:
      - CREATE TABLE {x} ({k} Int64, {g} Int8, {D}) ENGINE = CollapsingMergeTree({g}) ORDER BY {k}
      - INSERT INTO {x} SELECT {k}, 1, {C} FROM {keyed}
      - INSERT INTO {x} SELECT {k}, -1, {C} FROM {keyed}
      - INSERT INTO {x} SELECT {k}, 1, {C} FROM {ks}
      - SELECT {C} FROM {x} FINAL
  clickhouse-insert-view:
    weight: 0.5
    sql:
      - CREATE TABLE {r} ({D})
      - CREATE TABLE {x} ({D}) ENGINE = Null
      - CREATE MATERIALIZED VIEW {m} TO {r} AS SELECT {C} FROM {x}
      - INSERT INTO {x} {rows}
  clickhouse-parameterized-view:
    sql:
      - "CREATE VIEW {x} AS SELECT {C} FROM {s} WHERE {wanted:UInt8} = 1"
      - SELECT {C} FROM {x}(wanted = 1)
  clickhouse-keyword-join:
    weight: 3
    sql: SELECT {a.C} FROM {ks} a {v}
    variants:
      - "{INNER | SEMI LEFT | ANY LEFT} JOIN {ks2} b ON a.{k} = b.{k}"
      - "{SEMI LEFT | ANY LEFT} JOIN {dup} b ON a.{k} = b.{k}"
      - ANTI LEFT JOIN (SELECT {k} FROM {keyed} WHERE {k} < 0) b ON a.{k} = b.{k}
      - ASOF JOIN (SELECT {k}, {k} AS since FROM {ks2}) b ON a.{k} = b.{k} AND a.{k} >= b.since
  clickhouse-set-table:
    sql:
      - CREATE TABLE {x} ({k} Int64) ENGINE = Set
      - INSERT INTO {x} SELECT {k} FROM {keyed}
      - SELECT {C} FROM {ks} WHERE {k} IN {x}
  clickhouse-limit-by:
    weight: 2
    sql: "{v}"
    variants: ["SELECT {C} FROM {dup} LIMIT 1 BY {k}", "SELECT DISTINCT ON ({k}) {C} FROM {dup}"]
  clickhouse-qualify:
    sql: SELECT {C} FROM {dup} QUALIFY ROW_NUMBER() OVER (PARTITION BY {k}) = 1
  clickhouse-pick-one:
    scope: all
    sql: SELECT {each} FROM {dup} a GROUP BY {k}
    each: "{any(a.{c}) | anyLast(a.{c}) | argMax(a.{c}, {k})}"
  clickhouse-prewhere:
    weight: 2
    sql:
      - CREATE TABLE {x} ({D})
      - INSERT INTO {x} {rows}
      - SELECT {C} FROM {x} PREWHERE {p} OR NOT {p} OR {p} IS NULL
  clickhouse-nested-pack:
    weight: 2
    scope: some
    sql: SELECT {each} FROM {s} a
    each: "{v}"
    variants: ["{tuple(a.{c}).1 | [a.{c}][1] | map('z', a.{c})['z']}", "arrayMap(z -> z, [a.{c}])[1]"]
  clickhouse-array-join:
    weight: 2
    sql: "{v}"
    variants:
      - SELECT {each} FROM {s} a ARRAY JOIN [a.{c}] AS z
      - SELECT {each} FROM (SELECT {C}, arrayJoin([{c}]) AS z FROM {s}) a
    each: z
  clickhouse-tuple-table:
    sql: ["CREATE TABLE {x} (packed Tuple({D}))", "INSERT INTO {x} SELECT tuple({C}) FROM {s}", "SELECT {each} FROM {x}"]
    scope: all
    each: packed.{c}
  clickhouse-low-cardinality:
    types: [txt, sure_txt]
    sql:
      - CREATE TABLE {x} ({D})
      - INSERT INTO {x} {rows}
      - ALTER TABLE {x} MODIFY COLUMN {c} LowCardinality({T})
      - SELECT {each} FROM {x} a
    each: a.{c}
  clickhouse-star:
    weight: 0.5
    sql: "{v}"
    variants: ["SELECT * REPLACE ({c} AS {c}) FROM {s}", "SELECT * EXCEPT ({k}) FROM {ks}", "SELECT COLUMNS('.*') FROM {s}"]
