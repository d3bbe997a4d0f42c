inherits: mysql

baseline: {version: 2.3.1}

connection:
  # version() gives the MySQL release that it imitates.
  version: SELECT dolt_version()
  init:
    - SET NAMES utf8mb4
    # It ignores a COLLATE in SET NAMES.
    - SET collation_connection = 'utf8mb4_0900_bin'
    # Under ONLY_FULL_GROUP_BY it refuses any subquery or window function beside an aggregate.
    - >-
      SET sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT',
      time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536

server:
  # Its Uptime stays at 0, which would make a restart of every dropped connection. So a death counts only if
  # the server then refuses a connection.
  uptime: SELECT 1000000000
  container:
    image: dolthub/dolt-sql-server:2.3.2
    env: {DOLT_ROOT_PASSWORD: "{password}", DOLT_ROOT_HOST: "%"}
    run: docker-entrypoint.sh
    # It keeps a dropped database on disk. On a user's server, a purge would take theirs too.
    after-drop: CALL dolt_purge_dropped_databases()

guard:
  forbidden:
    # Its own functions and tables reach remotes and backups. The three that dolt-as-of calls do not.
    version-control: ' dolt_(?!add |commit |tag )\w+ '
    procedures: '^ call (?!dolt_(add|commit|tag) )'
  plain:
    version-control: '^ call dolt_(add|commit|tag) '

# Most of its errors have the code 1105, so the message decides.
errors:
  internal: ['^1105 .*(panic|runtime error|This is a bug|unable to find field with index|failed to reorder join)']
  value:
    - '^(1242|1264|1292|1366|1690) '
    - '^1105 .*([Oo]ut of range|Truncated incorrect|Incorrect date(time)? value|Unsigned integer too big|negative Repeat count)'
    # It compares a BIT with a number by converting the number.
    - '^1105 .*beyond the maximum value that can be held by \d+ bits'
  limit: []
  unsupported: []
  outside-only: ['^1105 unsupported (feature|syntax|type for greatest)']
  physical: ['^(1055|1140) ', '^1105 .*is not in GROUP BY clause']

literals:
  # A control character is given by its one or two bytes of UTF-8 (49664 is 0xC200).
  character: char({0} + 49664 * ({0} > 127) USING utf8mb4)
  refused-characters: [8232, 8233, 65534, 65535]

checks:
  # The max() of an empty table has no collation, and over a primary key no row.
  collation:
    sql: SELECT DISTINCT collation({c}), coercibility({c}) FROM {t}

# It takes these variables and ignores them.
settings:
  small-join-buffer: {chance: 0}
  estimated-ranges: {chance: 0}
  cheap-lookups: {chance: 0}
  temporary-tables: {chance: 0}

switches:
  enabled: {names: []}
  disabled:
    turns-on: false
    disable: SET disable_{name} = 1
    enable: SET disable_{name} = 0
    names: [merge_join]

findings:
  defaults:
    SET collation_connection: SET collation_connection = DEFAULT

# The driver cannot read its EXPLAIN, in which a number is the string 'NULL'.
schema:
  query:
    compile: EXPLAIN PLAN {0}
