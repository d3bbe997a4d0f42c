connection:
  driver: org.postgresql.Driver
  properties: {prepareThreshold: 0, connectTimeout: 10, socketTimeout: 120}
  init:
    # The driver sends the JVM's zone, which beats any option in the URL.
    - SET TimeZone = 'UTC'
    - SET jit = off
    - SET max_parallel_workers_per_gather = 0
  version: SELECT split_part(current_setting('server_version'), ' ', 1)
  error: "{state} {message}"
  noise: ['^ERROR: ']

server:
  create: CREATE SCHEMA {ns}
  use: SET search_path = {ns}
  drop: DROP SCHEMA IF EXISTS {ns} CASCADE
  reset: DISCARD ALL
  list: SELECT nspname FROM pg_namespace
  # When one backend crashes the postmaster lives on, but recovery resets the statistics.
  uptime: SELECT extract(epoch FROM now() - greatest(pg_postmaster_start_time(), stats_reset)) FROM pg_stat_bgwriter
  container:
    image: postgres:18.6
    port: 5432
    env: {POSTGRES_PASSWORD: "{password}", POSTGRES_INITDB_ARGS: --locale=C --encoding=UTF8}
    command: [postgres, -c, fsync=off]
    url: jdbc:postgresql://{host}:{port}/postgres
    user: postgres

guard:
  read-only: SET default_transaction_read_only = on
  writable: SET default_transaction_read_only = off
  forbidden:
    side-effects: >-
      \b(set_config|setval|dblink\w*|lo_\w+|\w+_to_xml\w*|ts_stat|ts_rewrite|pg_(?!typeof|column_size|size_pretty)\w+) \(

errors:
  internal: ['^XX']
  value: ['^(22|21000)']
  limit: ['^5[34]']
  unsupported: ['^0A000']
  timeout: ['^57014']

literals:
  real: "CAST('{0}' AS DOUBLE PRECISION)"
  blob: "CAST('\\x{0}' AS BYTEA)"
  nulls:
    bool: CAST(NULL AS BOOLEAN)
    int: CAST(NULL AS INTEGER)
    decimal: CAST(NULL AS NUMERIC(9,2))
    float: CAST(NULL AS DOUBLE PRECISION)
    text: CAST(NULL AS TEXT)

types:
  int: {weight: 14, sql: INTEGER, kind: int, edges: [2147483647, -2147483648]}
  txt: {weight: 10, sql: TEXT, kind: text}
  big: {weight: 3, sql: BIGINT, kind: int, edges: [9223372036854775807, -9223372036854775807, 4294967296]}

catalogs:
  simple: [int, big, txt]
  rich: [int, big, txt]
  key: big

checks:
  declared type:
    sql: >-
      SELECT attname, format_type(atttypid, atttypmod), CAST(CAST(attcollation AS regcollation) AS TEXT)
      FROM pg_attribute WHERE attrelid = CAST('{t}' AS regclass) AND attnum > 0 AND NOT attisdropped
