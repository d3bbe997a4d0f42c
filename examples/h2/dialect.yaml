# H2 2.x: eqgen --dialect examples/h2 --driver h2.jar --url jdbc:h2:mem:eqgen
connection:
  driver: org.h2.Driver
  version: SELECT H2VERSION()
  error: "{state} {message}"
  noise: ['(?s); SQL statement:.*']

server:
  create: CREATE SCHEMA {ns}
  use: SET SCHEMA {ns}
  drop: DROP SCHEMA IF EXISTS {ns} CASCADE
  list: SELECT schema_name FROM information_schema.schemata

errors:
  internal: ['^HY000 General error']
  value: ['^22']
  unsupported: ['^HYC00']

literals:
  nulls: {int: CAST(NULL AS INTEGER), text: CAST(NULL AS VARCHAR), bool: CAST(NULL AS BOOLEAN)}

types:
  int: {weight: 3, sql: INTEGER, kind: int, edges: [2147483647, -2147483648]}
  txt: {weight: 3, sql: VARCHAR, kind: text}
  big: {sql: BIGINT, kind: int}
  bool: {sql: BOOLEAN, kind: bool}

catalogs: {simple: [int, big, txt], rich: [int, big, txt, bool], key: big}

checks:
  declared type:
    sql: >-
      SELECT column_name, data_type FROM information_schema.columns
      WHERE table_schema = CURRENT_SCHEMA AND table_name = upper('{t}')

builders:
  # H2 has these, and spells them otherwise.
  recursive-cte:
    variants: ["WITH RECURSIVE x ({C}) AS (SELECT {C} FROM {s} UNION ALL SELECT {C} FROM x WHERE 1 = 0) SELECT {C} FROM x"]
  upsert:
    sql:
      - CREATE TABLE {x} ({k} BIGINT PRIMARY KEY, {D})
      - MERGE INTO {x} KEY ({k}) SELECT {k}, {C} FROM {ks}
      - MERGE INTO {x} KEY ({k}) SELECT {k}, {C} FROM {ks}
      - SELECT {C} FROM {x}
  generated-column:
    sql: ["CREATE TABLE {x} ({D}, {g} {T} AS ({c}))", "INSERT INTO {x} ({C}) {rows}", "SELECT {swapped} FROM {x}"]
  integer-identity: {each: "{a.{c} + 0 | a.{c} * 1 | BITNOT(BITNOT(a.{c}))}"}
  hex-codec: {each: "HEXTORAW(RAWTOHEX(a.{c}))"}
  analyze: {sql: ["CREATE INDEX {ix} ON {own} ({c}, {d})", "ANALYZE TABLE {own}"]}
  stale-statistics:
    sql: ["CREATE TABLE {r} ({D})", "CREATE INDEX {ix} ON {r} ({c})", "ANALYZE TABLE {r}", "INSERT INTO {r} {rows}"]
  join-back: {variants: [INNER, LEFT, RIGHT]}
  flag-join: {variants: [INNER, LEFT, RIGHT]}
  vertical-split: {variants: [INNER, LEFT, RIGHT]}
  # It lacks these.
  outer-join-merge: {weight: 0, reason: H2 has no FULL JOIN}
  temp-view: {weight: 0, reason: H2 has no temporary views}
  cte-hinted: {weight: 0, reason: H2 has no MATERIALIZED hint}
  lateral: {weight: 0, reason: H2 has no LATERAL}
  except-all: {weight: 0, reason: H2 has no EXCEPT ALL}
  intersect-all: {weight: 0, reason: H2 has no INTERSECT ALL}
  base64-codec: {weight: 0, reason: H2 has no base64 functions}
  json-codec: {weight: 0, reason: H2 cannot take a string out of JSON}
  expression-index: {weight: 0, reason: H2 has no expression indexes}
  partial-index: {weight: 0, reason: H2 has no partial indexes}
  temp-copy: {weight: 0, reason: H2 has no temporary views to stack on a temporary table}
