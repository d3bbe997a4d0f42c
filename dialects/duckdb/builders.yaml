builders:
  partial-index: {weight: 0, reason: DuckDB has no partial indexes}

  # An index or a key cannot hold a list or a struct.
  index: {weight: 2, except: [list, struct, map, nested, interval]}
  compound-index: {weight: 1, except: [list, struct, map, nested, interval], variants: ["{c}, {d}", "{c} DESC, {d}"]}
  early-index: {weight: 0.5, except: [list, struct, map, nested, interval]}
  expression-index: {weight: 1, except: [list, struct, map, nested, interval], variants: ["({p})", "{c}, ({p})"]}
  unique-index: {weight: 1, except: [list, struct, map, nested, interval]}
  primary-key: {weight: 3, except: [list, struct, map, nested, interval]}
  analyze: {weight: 0.5, except: [list, struct, map, nested, interval]}
  stale-statistics: {weight: 0.5, except: [list, struct, map, nested, interval]}
  unique-part: {except: [list, struct, map, nested, interval]}
  foreign-key: {except: [list, struct, map, nested, interval]}
  generated-column: {except: [nocase]}
  # Statistics drive its optimiser, so what loosens or hides them weighs more.
  delete-refill: 4
  dup-group: {weight: 4, variants: [MAX, MIN, any_value]}

  duckdb-macro:
    weight: 3
    sql: ["CREATE MACRO {m}() AS TABLE SELECT {C} FROM {s}", "SELECT {C} FROM {m}()"]
  duckdb-scalar-macro:
    scope: some
    sql: ["CREATE MACRO {m}(z) AS z", "SELECT {each} FROM {s} a"]
    each: "{m}(a.{c})"
  duckdb-query-table:
    weight: 0.5
    sql: SELECT {C} FROM query_table('{s}')
  duckdb-attach:
    weight: 0.5
    sql: ["ATTACH ':memory:' AS {m}", "CREATE TABLE {m}.x ({D})", "INSERT INTO {m}.x {rows}", "SELECT {C} FROM {m}.x"]
  duckdb-checkpoint:
    sql:
      - ATTACH '{m}.duckdb' AS {m}
      - CREATE OR REPLACE TABLE {m}.x ({D})
      - INSERT INTO {m}.x {rows}
      - CHECKPOINT {m}
      - SELECT {C} FROM {m}.x
  duckdb-compression:
    # A method that does not suit the type is passed over silently.
    sql:
      - ATTACH '{m}.duckdb' AS {m}
      - SET force_compression = '{rle | bitpacking | dictionary | fsst | alp | alprd | uncompressed}'
      - CREATE OR REPLACE TABLE {m}.x ({D})
      - INSERT INTO {m}.x {rows}
      - CHECKPOINT {m}
      - SET force_compression = 'auto'
      - SELECT {C} FROM {m}.x
  duckdb-parquet:
    # Parquet has no HUGEINT, and keeps an interval only to the millisecond and above zero.
    weight: 2
    scope: all
    except: [huge, interval]
    sql:
      - COPY (SELECT {C} FROM {s}) TO '{m}.parquet' (FORMAT parquet, COMPRESSION {snappy | zstd})
      - SELECT {each} FROM read_parquet('{m}.parquet') a
    each: a.{c}
  duckdb-enum:
    # Always cast back: an enum sorts by position.
    types: [txt]
    facts: [printable]
    sql: ["CREATE TYPE {m} AS ENUM (SELECT {c} FROM {source} WHERE {c} IS NOT NULL UNION SELECT 'a')", "SELECT {each} FROM {s} a"]
    each: CAST(a.{c} AS {m})
  duckdb-alter-type:
    weight: 0.5
    kinds: [int]
    sql:
      - CREATE TABLE {r} ({D})
      - INSERT INTO {r} {rows}
      - ALTER TABLE {r} ALTER {c} TYPE HUGEINT
      - ALTER TABLE {r} ALTER {c} TYPE {T}
  duckdb-merge:
    weight: 0.5
    sql:
      - CREATE TABLE {x} ({k} BIGINT, {D})
      - INSERT INTO {x} SELECT {k}, {C} FROM {keyed} WHERE {p}
      - >-
        MERGE INTO {x} USING {ks} b ON {x}.{k} = b.{k} WHEN MATCHED THEN UPDATE SET {c} = b.{c}
        WHEN NOT MATCHED THEN INSERT VALUES (b.{k}, {b.C})
      - SELECT {C} FROM {x}
  duckdb-semi-anti-join:
    weight: 2
    sql: "{v}"
    variants:
      - SELECT {a.C} FROM {ks} a SEMI JOIN {ks2} b ON a.{k} = b.{k}
      - SELECT {a.C} FROM {s} a ANTI JOIN {empty} b ON TRUE
  duckdb-asof-join:
    sql: "{v}"
    variants:
      - SELECT {b.C} FROM {ks} a ASOF JOIN {ks2} b ON a.{k} >= b.{k}
      - SELECT {a.C} FROM {ks} a ASOF LEFT JOIN (SELECT {k} FROM {keyed} WHERE {k} < 0) b ON a.{k} >= b.{k}
  duckdb-positional-join:
    sql: >-
      SELECT {a.C1}, {b.C2} FROM (SELECT {C1} FROM {ks} ORDER BY {k}) a
      POSITIONAL JOIN (SELECT {C2} FROM {ks} ORDER BY {k}) b
  duckdb-qualify:
    weight: 4
    sql: "{v}"
    variants:
      - SELECT {C} FROM {s} QUALIFY count(*) OVER () > 0
      - SELECT {C} FROM {s} QUALIFY ROW_NUMBER() OVER (ORDER BY {c}) {>= 1 | <= 100000 | <= 5000000}
      - SELECT {C} FROM {dup} QUALIFY ROW_NUMBER() OVER (PARTITION BY {k}) = 1
  duckdb-distinct-on:
    sql: SELECT DISTINCT ON ({k}) {C} FROM {dup}
  duckdb-pick-one:
    weight: 2
    scope: all
    sql: SELECT {each} FROM {dup} a GROUP BY {k}
    each: "{v}"
    variants: ["first(a.{c})", "list(a.{c})[1]", "arg_max_null(a.{c}, {k})"]
  duckdb-star:
    weight: 0.5
    sql: "{v}"
    variants: ["SELECT * REPLACE ({c} AS {c}) FROM {s}", "SELECT * EXCLUDE ({k}) FROM {ks}", "SELECT COLUMNS('.*') FROM {s}"]
  duckdb-union-by-name:
    sql: SELECT {C} FROM {s} WHERE {p} UNION ALL BY NAME SELECT {reversed} FROM {s} WHERE NOT {p} OR {p} IS NULL
  duckdb-pivot:
    scope: all
    sql: >-
      SELECT {each} FROM (PIVOT (SELECT {k}, 'w' AS n, struct_pack({fields}) AS z FROM {ks})
      ON n IN ('w') USING first(z) GROUP BY {k}) a
    each: (w).{c}
  duckdb-unpivot:
    sql: SELECT {each} FROM (SELECT {C}, {c} AS {g} FROM {s}) a UNPIVOT INCLUDE NULLS (z FOR n IN ({g}))
    each: z
  duckdb-struct-pack:
    weight: 2
    scope: all
    sql: SELECT {each} FROM (SELECT struct_pack({fields}) AS z FROM {s}) a
    each: (z).{c}
  duckdb-struct-table:
    scope: all
    sql: ["CREATE TABLE {x} AS SELECT struct_pack({fields}) AS z FROM {s}", "SELECT {each} FROM {x}"]
    each: (z).{c}
  duckdb-nested-pack:
    weight: 2
    scope: some
    sql: SELECT {each} FROM {s} a
    each: "{v}"
    variants:
      - "{([a.{c}])[1] | (map_values(map(['z'], [a.{c}])))[1] | (union_value(z := a.{c})).z | (array_value(a.{c}))[1]}"
      - "{list_transform([a.{c}], lambda z: z)[1] | list_filter([a.{c}], lambda z: TRUE)[1]}"
  duckdb-list-unnest:
    weight: 2
    scope: all
    sql: SELECT {each} FROM (SELECT unnest(zs) AS z FROM (SELECT list(struct_pack({fields})) AS zs FROM {s}) a) b
    each: (z).{c}
  duckdb-group-unnest:
    # Looks as if it had one row for each group.
    weight: 3
    scope: all
    facts: [exact]
    sql: SELECT {C} FROM (SELECT {unchosen}, unnest(zs) AS {c} FROM (SELECT {unchosen}, list({c}) AS zs FROM {s} GROUP BY {unchosen}) a) b
  duckdb-variant:
    weight: 0.5
    scope: some
    kinds: [bool, int, decimal, float, text, blob, date, timestamp]
    sql: SELECT {each} FROM {s} a
    each: CAST(a.{c} AS VARIANT)
  duckdb-full-sample:
    sql: SELECT {C} FROM {s} USING SAMPLE {100 PERCENT (bernoulli) | 100000 ROWS}
  duckdb-grouping-sets:
    sql: SELECT {C} FROM {ks} GROUP BY GROUPING SETS (({k}, {C}), ()) HAVING GROUPING({k}) = 0
  other-schema:
    weight: 0.5
    sql: ["CREATE SCHEMA {m}", "CREATE TABLE {m}.x ({D})", "INSERT INTO {m}.x {rows}", "SELECT {C} FROM {m}.x"]
  duckdb-shadowing-table:
    # A bare name means the temporary table, and not the permanent one of that name.
    weight: 0.5
    sql: ["CREATE TABLE {r} ({D})", "INSERT INTO {r} VALUES ({nulls})", "CREATE TEMP TABLE {r} ({D})", "INSERT INTO {r} {rows}"]
