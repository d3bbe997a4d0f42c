builders:
  # There is no MIN or MAX of these.
  self-membership: {except: [bool, uuid, range, json]}
  dup-group: {except: [bool, uuid, range, json]}
  dup-window: {except: [bool, uuid, range, json]}
  window-own-partition: {except: [bool, uuid, range, json]}
  window-own-row: {except: [bool, uuid, range, json]}

  generated-column:
    sql:
      - CREATE TABLE {x} ({D}, {g} {T} GENERATED ALWAYS AS ({c}) {v})
      - INSERT INTO {x} ({C}) {rows}
      - SELECT {swapped} FROM {x}
    variants: [VIRTUAL, STORED]
  unique-index:
    # On a table of its own: a partitioned one would want its partition key in the index.
    sql: ["CREATE TABLE {r} ({D})", "INSERT INTO {r} {rows}", "CREATE UNIQUE INDEX {ix} ON {r} ({v})"]
  window-concat: {each: "string_agg(a.{c}, ',') OVER (PARTITION BY {k})"}
  # The name of an encoding would lend the result its own collation.
  hex-codec:
    each: convert_from(decode(encode(convert_to(a.{c}, 'UTF8'), 'hex'), 'hex'), 'UTF8') COLLATE "default"
  base64-codec:
    each: convert_from(decode(encode(convert_to(a.{c}, 'UTF8'), 'base64'), 'base64'), 'UTF8') COLLATE "default"
  json-codec: {each: "{json | jsonb}_build_object('v', a.{c}) ->> 'v'"}

  postgres-barrier-view:
    weight: 2
    sql: CREATE VIEW {r} WITH (security_barrier) AS SELECT {C} FROM {s}
  postgres-materialized-view:
    # Over a copy, since it may not read anything temporary.
    sql:
      - CREATE TABLE {x} ({D})
      - INSERT INTO {x} {rows}
      - CREATE MATERIALIZED VIEW {r} AS SELECT {C} FROM {x} WITH {NO  | }DATA
      - CREATE INDEX {ix} ON {r} ({c})
      - REFRESH MATERIALIZED VIEW {r}
  postgres-row-security:
    weight: 2
    sql:
      - CREATE TABLE {r} ({D})
      - INSERT INTO {r} {rows}
      - CREATE POLICY {x} ON {r} USING ({p})
      - CREATE POLICY {y} ON {r} USING ({p} IS NOT TRUE)
      - ALTER TABLE {r} ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY
  postgres-table-storage:
    weight: 0.5
    sql: ["CREATE {UNLOGGED  | }TABLE {x} ({D}) WITH (fillfactor = 10)", "INSERT INTO {x} {rows}", "SELECT {C} FROM {x}"]
  postgres-vacuum:
    # A vacuumed table can be read from an index alone.
    weight: 2
    sql: ["CREATE INDEX {ix} ON {own} ({c}, {d})", "{v}"]
    variants: ["VACUUM {ANALYZE | FREEZE | FULL} {own}", "CLUSTER {own} USING {ix}"]
  postgres-hash-index:
    sql: CREATE INDEX {ix} ON {own} USING hash ({c})
  postgres-brin-index:
    except: [bool, list, json]
    sql: CREATE INDEX {ix} ON {own} USING brin ({c}) WITH (pages_per_range = 1)
  postgres-spgist-index:
    weight: 2
    kinds: [text, range, network]
    except: [pad]
    sql: CREATE INDEX {ix} ON {own} USING spgist ({c})
  postgres-gist-index:
    weight: 4
    kinds: [range]
    sql: CREATE INDEX {ix} ON {own} USING gist ({c})
  postgres-gin-index:
    weight: 4
    kinds: [list, json]
    sql: CREATE INDEX {ix} ON {own} USING gin ({c}) WITH (fastupdate = {on | off})
  postgres-pattern-index:
    kinds: [text]
    sql: CREATE INDEX {ix} ON {own} ({c} {text_pattern_ops | COLLATE "C" | COLLATE "unicode"})
  postgres-covering-index:
    weight: 2
    sql: CREATE INDEX {ix} ON {own} ({c}{ |  NULLS FIRST |  DESC NULLS LAST}) INCLUDE ({C}){ |  WHERE {d} IS NOT NULL}
  postgres-deferrable-key:
    # The planner must not take it for a proof of uniqueness.
    facts: [unique]
    sql: ["CREATE TABLE {r} ({D}, UNIQUE ({c}) DEFERRABLE)", "INSERT INTO {r} {rows}"]
  postgres-unvalidated-check:
    # Some rows break it, so the planner must not believe it.
    sql: ["CREATE TABLE {r} ({D})", "INSERT INTO {r} {rows}", "ALTER TABLE {r} ADD {v}"]
    variants: ["CHECK ({p}) NOT VALID", "CHECK ({p}) NOT ENFORCED", "NOT NULL {c} NOT VALID"]
  postgres-extended-statistics:
    sql:
      - CREATE TABLE {x} ({k} BIGINT, {D})
      - INSERT INTO {x} SELECT {k}, {C} FROM {ks}
      - CREATE STATISTICS {m} ON {c}, {v} FROM {x}
      - ANALYZE {x}
      - SELECT {C} FROM {x}
    variants: ["{k}", "({p})"]
  postgres-range-partition:
    weight: 4
    kinds: [int]
    sql:
      - CREATE TABLE {r} ({D}) PARTITION BY RANGE ({c})
      - CREATE TABLE {x} PARTITION OF {r} FOR VALUES FROM ({MINVALUE | -1 | 0}) TO ({1 | 2})
      - CREATE TABLE {y} PARTITION OF {r} FOR VALUES FROM (2) TO ({3 | 10 | MAXVALUE})
      - CREATE TABLE {m} PARTITION OF {r} DEFAULT
      - INSERT INTO {r} {rows}
  postgres-list-partition:
    weight: 3
    kinds: [int, text]
    sql:
      - CREATE TABLE {r} ({D}) PARTITION BY LIST ({c})
      - CREATE TABLE {x} PARTITION OF {r} FOR VALUES IN ({NULL | NULL, '1' | '1'})
      - CREATE TABLE {y} PARTITION OF {r} FOR VALUES IN ('0', '2', '-1')
      - CREATE TABLE {m} PARTITION OF {r} DEFAULT
      - INSERT INTO {r} {rows}
  postgres-hash-partition:
    weight: 3
    sql:
      - CREATE TABLE {r} ({D}) PARTITION BY HASH ({c}{ | , {d}})
      - CREATE TABLE {x} PARTITION OF {r} FOR VALUES WITH (MODULUS 2, REMAINDER 0)
      - CREATE TABLE {y} ({reversedD})
      - ALTER TABLE {r} ATTACH PARTITION {y} FOR VALUES WITH (MODULUS 2, REMAINDER 1)
      - INSERT INTO {r} {rows}
  postgres-boolean-partition:
    weight: 4
    kinds: [bool]
    sql:
      - CREATE TABLE {r} ({D}) PARTITION BY LIST ({c})
      - CREATE TABLE {x} PARTITION OF {r} FOR VALUES IN (TRUE)
      - CREATE TABLE {y} PARTITION OF {r} FOR VALUES IN ({FALSE | NULL | FALSE, NULL})
      - CREATE TABLE {m} PARTITION OF {r} DEFAULT
      - INSERT INTO {r} {rows}
  postgres-inheritance:
    weight: 3
    sql:
      - CREATE TABLE {r} ({D})
      - CREATE TABLE {x} (CHECK ({p})) INHERITS ({r})
      - INSERT INTO {x} SELECT {C} FROM {s} WHERE {p}
      - INSERT INTO {r} SELECT {C} FROM {s} WHERE {p} IS NOT TRUE
  postgres-domain:
    sql:
      - CREATE DOMAIN {m} AS {T}
      - CREATE TABLE {x} ({D})
      - INSERT INTO {x} {rows}
      - ALTER TABLE {x} ALTER {c} TYPE {m}
      - SELECT {each} FROM {x} a
    each: a.{c}
  postgres-alter-type:
    weight: 0.5
    kinds: [int]
    sql:
      - CREATE TABLE {r} ({D})
      - CREATE INDEX {ix} ON {r} ({c})
      - INSERT INTO {r} {rows}
      - ALTER TABLE {r} ALTER {c} TYPE NUMERIC
      - ALTER TABLE {r} ALTER {c} TYPE {T}
  postgres-merge:
    weight: 0.5
    sql:
      - CREATE TABLE {x} ({k} BIGINT, {D})
      - INSERT INTO {x} SELECT {k}, {C} FROM {keyed} WHERE {p}
      - >-
        MERGE INTO {x} USING {ks} b ON {x}.{k} = b.{k} WHEN MATCHED THEN UPDATE SET {c} = b.{c}
        WHEN NOT MATCHED THEN INSERT VALUES (b.{k}, {b.C})
      - SELECT {C} FROM {x}
  postgres-moved-rows:
    weight: 0.5
    sql:
      - CREATE TABLE {x} ({D})
      - INSERT INTO {x} {rows}
      - CREATE TABLE {y} ({D})
      - WITH a AS (DELETE FROM {x} WHERE {p} RETURNING {C}) INSERT INTO {y} SELECT {C} FROM a
      - SELECT {C} FROM {x} UNION ALL SELECT {C} FROM {y}
  postgres-distinct-on:
    weight: 2
    sql: SELECT DISTINCT ON ({k}) {C} FROM {dup}{ |  ORDER BY {k}, {c} DESC}
  postgres-any-value:
    scope: all
    sql: SELECT {each} FROM {dup} a GROUP BY {k}
    each: any_value(a.{c})
  postgres-key-grouping:
    # The other columns depend on the key, so they need no aggregate.
    sql:
      - CREATE TABLE {x} ({k} BIGINT PRIMARY KEY, {D})
      - INSERT INTO {x} SELECT {k}, {C} FROM {ks}
      - SELECT {C} FROM {x} GROUP BY {k}
  postgres-grouping-sets:
    weight: 2
    sql: SELECT {C} FROM {ks} GROUP BY GROUPING SETS (({k}, {C}), {() | ({c})}) HAVING GROUPING({k}) = 0
  postgres-removable-join:
    # The planner may drop a join that is on a unique key.
    weight: 3
    sql:
      - CREATE TABLE {x} ({k} BIGINT PRIMARY KEY, {D})
      - INSERT INTO {x} SELECT {k}, {C} FROM {ks}
      - SELECT {v} JOIN {x} b ON a.{k} = b.{k}
    variants: ["{a.C} FROM {x} a LEFT", "{b.C} FROM {x} a {INNER | LEFT}", "{a.C1}, {b.C2} FROM {x} a"]
  postgres-lateral-lookup:
    weight: 2
    max-rows: 50
    sql: >-
      SELECT {b.C} FROM {keyed} a {LEFT | INNER} JOIN LATERAL
      (SELECT {C} FROM {ks} z WHERE z.{k} = a.{k}{ |  LIMIT 1 |  OFFSET 0}) b ON TRUE
  postgres-array-pack:
    scope: some
    except: [list]
    sql: SELECT {each} FROM {s} a
    each: "{(ARRAY[a.{c}])[1] | unnest(ARRAY[a.{c}])}"
  postgres-row-pack:
    # The cast restores lengths and scales, which a field of a row loses.
    scope: all
    sql: ["CREATE TABLE {x} ({D})", "SELECT {each} FROM {v}"]
    each: (z).{c}
    variants:
      - (SELECT CAST(ROW({C}) AS {x}) AS z FROM {s}) a
      - (SELECT unnest(zs) AS z FROM (SELECT array_agg(CAST(ROW({C}) AS {x})) AS zs FROM {s}) a) b
  postgres-jsonb-row:
    # JSON's own null would come back as NULL.
    scope: all
    except: [json]
    sql: ["CREATE TABLE {x} ({D})", "SELECT {each} FROM {s} a, jsonb_populate_record(CAST(NULL AS {x}), to_jsonb(a)) b"]
    each: b.{c}
  postgres-text-codec:
    scope: some
    sql: SELECT {each} FROM {s} a
    each: CAST(a.{c} AS TEXT)
  postgres-table-function:
    # A stable one is inlined into the query; a volatile one is called.
    weight: 2
    scope: all
    sql:
      - CREATE TABLE {x} ({D})
      - CREATE FUNCTION {m}() RETURNS SETOF {x} {v}
      - SELECT {each} FROM {m}() a
    each: a.{c}
    variants:
      - LANGUAGE sql {STABLE | VOLATILE} AS 'SELECT {C} FROM {s}'
      - LANGUAGE plpgsql AS 'BEGIN RETURN QUERY SELECT {C} FROM {s}; END'
  postgres-scalar-function:
    scope: some
    sql:
      - CREATE FUNCTION {m}(anyelement) RETURNS anyelement LANGUAGE sql {IMMUTABLE | STABLE | VOLATILE}{ |  STRICT} AS 'SELECT $1'
      - SELECT {each} FROM {s} a
    each: "{m}(a.{c})"
  postgres-full-sample:
    sql: SELECT {C} FROM {own} TABLESAMPLE {BERNOULLI | SYSTEM} (100)
  postgres-shadowing-table:
    # A bare name means the temporary table, and not the permanent one of that name.
    weight: 0.5
    sql: ["CREATE TABLE {r} ({D})", "INSERT INTO {r} VALUES ({nulls})", "CREATE TEMP TABLE {r} ({D})", "INSERT INTO {r} {rows}"]
