builders:
  lateral: {weight: 0, reason: SQLite has no LATERAL}
  except-all: {weight: 0, reason: SQLite has no EXCEPT ALL}
  intersect-all: {weight: 0, reason: SQLite has no INTERSECT ALL}
  base64-codec: {weight: 0, reason: SQLite has no base64 functions}
  # A NUMERIC column stores 1.0 as 1, and a CAST leaves it a float.
  constant-column: {except: [num]}
  case-tautology:
    # The subquery keeps a COLLATE in the predicate from passing to the column.
    each: CASE WHEN (SELECT {p} OR NOT {p} OR {p} IS NULL) THEN a.{c} ELSE NULL END
  hex-codec:
    # hex() turns NULL into the empty string.
    each: CASE WHEN a.{c} IS NOT NULL THEN unhex(hex(a.{c})) END

  # SQLite's planner is mostly about indexes.
  index: 10
  compound-index: 14
  expression-index: 18
  partial-index: 14
  unique-index: 8
  primary-key: 8
  not-null: 6
  analyze: 5
  generated-column:
    weight: 4
    sql:
      - CREATE TABLE {x} ({D}, {g} {T} GENERATED ALWAYS AS ({c}) {VIRTUAL | VIRTUAL | STORED})
      - INSERT INTO {x} ({C}) {rows}
      - CREATE INDEX {ix} ON {x} ({{g} | {g}, {d} | {d}, {g} | {c}})
      - SELECT {swapped} FROM {x}

  sqlite-generated-expression:
    weight: 3
    sql:
      - CREATE TABLE {x} ({D}, {g} {TEXT | INT | REAL | BLOB} GENERATED ALWAYS AS ({e}) {VIRTUAL | STORED})
      - INSERT INTO {x} ({C}) {rows}
      - CREATE INDEX {ix} ON {x} ({{g} | {c}, {g}})
      - SELECT {C} FROM {x}
  sqlite-odd-partial-index:
    weight: 2
    sql: CREATE INDEX {ix} ON {own} ({c}) WHERE {{c} | {d} | 0 | 1 | FALSE | TRUE}
  sqlite-constant-index:
    weight: 2
    sql: CREATE INDEX {ix} ON {own} ({NULL | 0 | 1 | 0.5 | (1 + 0)}{ | , {c}})
  sqlite-partial-expression-index:
    weight: 3
    sql: CREATE INDEX {ix} ON {own} (({e}){ | , {c}}) WHERE {p}
  sqlite-partial-unique-index:
    # Unique among the rows that it covers, which are none or have no value.
    weight: 3
    sql: CREATE UNIQUE INDEX {ix} ON {own} ({c}) WHERE {{c} IS NULL | {p} AND NOT {p}}
  sqlite-unique-expression-index:
    weight: 2
    facts: [unique]
    sql: CREATE UNIQUE INDEX {ix} ON {own} ({v})
    variants: ["(+{c})", "({e}), {c}", "nullif({c}, {c})"]
  sqlite-repeated-index:
    weight: 3
    sql: CREATE INDEX {ix} ON {own} ({{c}, {c} | {c}, {d}, {d} | {c}, {d}, {c} DESC})
  sqlite-collated-index:
    weight: 7
    sql: CREATE INDEX {ix} ON {own} ({v})
    variants:
      - "{c} COLLATE {NOCASE | RTRIM | BINARY}{ |  DESC}"
      - "{c} COLLATE {NOCASE | RTRIM | BINARY}, {d}"
      - "{d}, {c} COLLATE {NOCASE | RTRIM | BINARY}"
  sqlite-two-indexes:
    # An OR can then be served from both.
    weight: 4
    sql: ["CREATE INDEX {ix} ON {own} ({c})", "CREATE INDEX {y} ON {own} ({d})"]
  sqlite-index-hint:
    weight: 2
    sql: ["CREATE INDEX {ix} ON {own} ({c})", "SELECT {C} FROM {own} {v}"]
    variants: [NOT INDEXED, "INDEXED BY {ix}"]
  sqlite-forged-stats:
    # Reaches skip-scans and Bloom filters on tiny tables.
    weight: 5
    sql:
      - CREATE TABLE {r} ({D})
      - INSERT INTO {r} {rows}
      - CREATE INDEX {ix} ON {r} ({c}, {d})
      - ANALYZE {r}
      - UPDATE sqlite_stat1 SET stat = '{1000000 500000 1 | 1000000 500000 250000 | 1 1 1 | 100 2 1}' WHERE idx = '{ix}'
      - ANALYZE sqlite_master
  sqlite-table-statistics:
    weight: 3
    sql: ANALYZE {own}
  sqlite-without-rowid:
    weight: 3
    sql:
      - CREATE TABLE {x} ({k} INTEGER, {D}, PRIMARY KEY ({k} {ASC | DESC})) WITHOUT ROWID
      - INSERT INTO {x} SELECT {k}, {C} FROM {ks}
      - "{CREATE INDEX {ix} ON {x} ({c}) | CREATE UNIQUE INDEX {ix} ON {x} ({c}, {k}) | }"
      - SELECT {C} FROM {x}
  sqlite-clustered:
    weight: 8
    facts: [unique, not-null]
    sql: ["CREATE TABLE {r} ({D}, PRIMARY KEY ({v})) WITHOUT ROWID", "INSERT INTO {r} {rows}"]
    variants: ["{c}", "{c} DESC", "{c}, {d} DESC", "{c} COLLATE {NOCASE | RTRIM}, {c}"]
  sqlite-clustered-prefix:
    weight: 3
    facts: [not-null]
    sql:
      - CREATE TABLE {x} ({k} INTEGER, {D}, PRIMARY KEY ({c} {ASC | DESC}, {k})) WITHOUT ROWID
      - INSERT INTO {x} SELECT {k}, {C} FROM {ks}
      - SELECT {C} FROM {x}
  sqlite-unique-constraint:
    weight: 3
    facts: [unique]
    sql: ["CREATE TABLE {r} ({D}, {UNIQUE ({c}) | UNIQUE ({c}, {c}, {d}) | UNIQUE ({c} DESC), UNIQUE ({d})})", "INSERT INTO {r} {rows}"]
  sqlite-rowid-alias:
    sql:
      - CREATE TABLE {x} ({k} INTEGER PRIMARY KEY, {D})
      - INSERT INTO {x} SELECT -{k} * 1000003, {C} FROM {ks}
      - SELECT {C} FROM {x}
  sqlite-integer-key:
    # The column is the rowid itself.
    weight: 8
    types: [int]
    facts: [unique, not-null]
    sql: ["CREATE TABLE {r} ({D}, PRIMARY KEY ({c}{ |  DESC}))", "INSERT INTO {r} {rows}", "{ANALYZE {r} | }"]
  sqlite-strict:
    weight: 2
    scope: all
    types: [int, real, txt, nocase, rtrim, blob]
    sql: ["CREATE TABLE {r} ({D}) STRICT", "INSERT INTO {r} {rows}"]
  sqlite-attach:
    weight: 0.3
    sql:
      - CREATE TABLE {r} ({D})
      - "ATTACH ':memory:' AS {m}"
      - CREATE TABLE {m}.x ({D})
      - INSERT INTO {m}.x {rows}
      - INSERT INTO {r} SELECT {C} FROM {m}.x
      - DETACH {m}
  sqlite-shadowing-table:
    # A bare name means the temporary table, and not the main schema's table of that name.
    sql: ["CREATE TABLE {r} ({D})", "INSERT INTO {r} VALUES ({nulls})", "CREATE TEMP TABLE {r} ({D})", "INSERT INTO {r} {rows}"]
  sqlite-shadowed-table:
    # In a view of the main schema, it is the other way round.
    sql: ["CREATE TABLE {x} ({D})", "INSERT INTO {x} {rows}", "CREATE VIEW {r} AS SELECT {C} FROM {x}", "CREATE TEMP TABLE {x} ({D})"]
  sqlite-trigger-fill:
    weight: 0.5
    sql:
      - CREATE TABLE {r} ({D})
      - CREATE VIEW {x} AS SELECT {C} FROM {r}
      - CREATE TRIGGER {m} INSTEAD OF INSERT ON {x} BEGIN INSERT INTO {r} VALUES ({NEW.C}); END
      - INSERT INTO {x} {rows}
  sqlite-rebuild:
    weight: 3
    sql: ["CREATE INDEX {ix} ON {own} ({c})", "{VACUUM | REINDEX {own}}"]
  sqlite-likelihood:
    weight: 2
    scope: some
    sql: SELECT {each} FROM {s} a
    each: "{v}"
    variants: ["{likely(a.{c}) | unlikely(a.{c}) | likelihood(a.{c}, 0.5) | +a.{c}}", "iif(1, a.{c}, NULL)"]
  sqlite-json-each:
    weight: 0.5
    kinds: [int, text]
    facts: [printable]
    sql: SELECT {each} FROM {s} a, json_each(json_array(a.{c})) b
    each: b.value
    rest: a.
  sqlite-fts-store:
    weight: 0.5
    scope: all
    kinds: [int, text]
    sql: ["CREATE VIRTUAL TABLE {x} USING fts5({C})", "INSERT INTO {x} ({C}) {rows}", "SELECT {each} FROM {x} a"]
    each: a.{c}
