builders:
  temp-view: {weight: 0, reason: CrateDB has no temporary views}
  temp-copy: {weight: 0, reason: CrateDB has no temporary tables}
  cte-hinted: {weight: 0, reason: CrateDB has no hints on a WITH query}
  recursive-cte: {weight: 0, reason: CrateDB has no WITH RECURSIVE}
  lateral: {weight: 0, reason: CrateDB has no LATERAL}
  rolled-back: {weight: 0, reason: CrateDB has no transactions}
  wipe-and-restore: {weight: 0, reason: CrateDB has no correlated subquery in an UPDATE}
  default-column: {weight: 0, reason: CrateDB gives the default of an added column to later rows only}
  except-all: {weight: 0, reason: CrateDB has no EXCEPT}
  intersect-all: {weight: 0, reason: CrateDB has no INTERSECT}
  index: {weight: 0, reason: CrateDB has no CREATE INDEX and indexes each column by itself}
  compound-index: {weight: 0, reason: CrateDB has no CREATE INDEX and indexes each column by itself}
  early-index: {weight: 0, reason: CrateDB has no CREATE INDEX and indexes each column by itself}
  expression-index: {weight: 0, reason: CrateDB has no index on an expression}
  partial-index: {weight: 0, reason: CrateDB has no partial indexes}
  unique-index: {weight: 0, reason: CrateDB has no UNIQUE}
  unique-part: {weight: 0, reason: CrateDB has no UNIQUE}
  foreign-key: {weight: 0, reason: CrateDB has no foreign keys}
  analyze: {weight: 0, reason: CrateDB can only ANALYZE the whole cluster}
  stale-statistics: {weight: 0, reason: CrateDB can only ANALYZE the whole cluster}

  # A UNION drops the precision of a NUMERIC.
  union-empty: {unless: [decimal]}
  parity-split: {unless: [decimal]}
  predicate-split: {unless: [decimal]}
  key-mod-split: {unless: [decimal]}
  page-split: {unless: [decimal]}
  sorted-split: {unless: [decimal], except: [list]}
  keyed-set-op: {unless: [decimal], variants: ["UNION SELECT {k}, {C} FROM {ks2}"]}
  distinct-rows: {unless: [decimal]}
  not-null-part: {unless: [decimal]}
  check-part: {unless: [decimal]}

  # An array cannot be sorted, or be a key.
  ordered: {except: [list]}
  limit-fence: {except: [list]}
  shuffled-copy: {except: [list]}
  rank-filter: {except: [list]}
  self-membership: {except: [list]}
  dup-group: {except: [list], variants: [MAX, MIN, any_value]}
  dup-window: {except: [list]}
  window-own-partition: {except: [list]}
  window-own-row: {except: [list]}
  primary-key: {except: [list]}

  # As documented, NULL NOT IN (no rows) is NULL.
  absent-from-empty: {variants: ["NOT EXISTS (SELECT 1 FROM {empty} b WHERE b.{c} = a.{c})"]}
  unique-key: {variants: ["PRIMARY KEY ({k})"]}
  generated-column:
    sql:
      - CREATE TABLE {x} ({D}, {g} {T} GENERATED ALWAYS AS ({c}))
      - INSERT INTO {x} ({C}) {rows}
      - SELECT {swapped} FROM {x}
  flag-join:
    sql:
      - CREATE TABLE {x} ({k} BIGINT, {g} INTEGER)
      - INSERT INTO {x} SELECT {k}, 1 FROM {keyed}
      - SELECT {a.C} FROM {ks} a {v} JOIN {x} b ON a.{k} = b.{k} WHERE b.{g} = 1
  window-concat: {each: "string_agg(a.{c}, ',') OVER (PARTITION BY {k})"}
  integer-identity: {each: "{a.{c} + 0 | a.{c} * 1 | a.{c} # 0 | CAST(a.{c} AS VARCHAR(40))}"}
  hex-codec: {weight: 0, reason: CrateDB has no function that turns bytes back into text}
  base64-codec: {weight: 0, reason: CrateDB has no function that turns bytes back into text}
  # A view loses the keys of a cast's object type, so the key is declared by a literal that the value replaces.
  json-codec: {each: "concat({v = ''}, CAST(CAST({v = a.{c}} AS TEXT) AS OBJECT))['v']"}

  cratedb-index-off:
    weight: 6
    scope: some
    sql: ["CREATE TABLE {r} ({marked})", "INSERT INTO {r} {rows}"]
    mark: INDEX OFF
  cratedb-row-store:
    weight: 4
    scope: some
    kinds: [int, float, decimal, text, timestamp, instant]
    sql: ["CREATE TABLE {r} ({marked})", "INSERT INTO {r} {rows}"]
    mark: "{INDEX OFF  | }STORAGE WITH (columnstore = false)"
  cratedb-fulltext:
    # A named index: on the column itself it would change what equality means.
    types: [txt]
    sql: ["CREATE TABLE {r} ({D}, INDEX {ix} USING FULLTEXT ({c}))", "INSERT INTO {r} {rows}"]
  cratedb-shards:
    weight: 3
    sql: ["CREATE TABLE {r} ({D}) CLUSTERED INTO {2 | 3} SHARDS WITH (number_of_replicas = 0)", "INSERT INTO {r} {rows}"]
  cratedb-routing:
    weight: 4
    kinds: [int, text]
    facts: [not-null]
    sql: ["CREATE TABLE {r} ({D}) CLUSTERED BY ({c}) INTO 3 SHARDS WITH (number_of_replicas = 0)", "INSERT INTO {r} {rows}"]
  cratedb-partition:
    # Each value costs a shard.
    weight: 3
    max-rows: 12
    kinds: [int, text, bool, timestamp, instant]
    sql:
      - CREATE TABLE {r} ({D}) PARTITIONED BY ({c}) CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0)
      - INSERT INTO {r} {rows}
  cratedb-generated-partition:
    # The planner derives a filter on the partition column from one on its source.
    weight: 2
    kinds: [int]
    sql:
      - >-
        CREATE TABLE {x} ({D}, {g} GENERATED ALWAYS AS ({c} % {2 | 3})) PARTITIONED BY ({g})
        CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0)
      - INSERT INTO {x} ({C}) {rows}
      - SELECT {C} FROM {x}
  cratedb-time-partition:
    weight: 4
    kinds: [timestamp, instant]
    sql:
      - >-
        CREATE TABLE {x} ({D}, {g} GENERATED ALWAYS AS (date_trunc('{year | month}', {c}))) PARTITIONED BY ({g})
        CLUSTERED INTO 1 SHARDS WITH (number_of_replicas = 0)
      - INSERT INTO {x} ({C}) {rows}
      - SELECT {C} FROM {x}
  cratedb-object-column:
    weight: 2
    sql:
      - CREATE TABLE {x} ({D}, {g} OBJECT({STRICT | DYNAMIC | IGNORED}) AS (z {T}))
      - INSERT INTO {x} SELECT {C}, {z = {c}} FROM {s}
      - SELECT {each} FROM {x}
    each: "{g}['z']"
  cratedb-nested-pack:
    scope: some
    except: [list]
    sql: SELECT {each} FROM {s} a
    each: "{[a.{c}][1] | {z = a.{c}}['z'] | unnest([a.{c}])}"
  cratedb-merged-segments:
    weight: 0.5
    sql:
      - CREATE TABLE {r} ({D})
      - INSERT INTO {r} {rows}
      - DELETE FROM {r} WHERE {p}
      - INSERT INTO {r} SELECT {C} FROM {source} WHERE {p}
      - OPTIMIZE TABLE {r} WITH (max_num_segments = 1)
      - REFRESH TABLE {r}
  cratedb-renamed-column:
    weight: 0.5
    sql:
      - CREATE TABLE {r} ({D})
      - INSERT INTO {r} {rows}
      - ALTER TABLE {r} RENAME COLUMN {c} TO {g}
      - ALTER TABLE {r} RENAME COLUMN {g} TO {c}
