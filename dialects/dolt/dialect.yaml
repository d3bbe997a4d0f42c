# Written from Dolt's documentation and the source of its SQL engine. It has never been run on Dolt.
inherits: mysql

connection:
  # version() gives the MySQL release that it imitates.
  version: SELECT dolt_version()

server:
  # Its Uptime stays at 0, which would make a restart of every dropped connection. So a death counts only if
  # the server then refuses a connection.
  uptime: SELECT 1000000000
  container:
    image: dolthub/dolt-sql-server:2.3.2
    env: {DOLT_ROOT_PASSWORD: "{password}", DOLT_ROOT_HOST: "%"}
    command: []

guard:
  forbidden:
    # Its own functions and tables reach remotes and backups. The three that dolt-as-of calls do not.
    version-control: ' dolt_(?!add |commit |tag )\w+ '

# Most of its errors have the code 1105, so the message decides.
errors:
  internal: ['^1105 .*(panic|runtime error|This is a bug)']
  value: ['^(1242|1264|1292|1366|1690) ', '^1105 .*([Oo]ut of range|Truncated incorrect)']
  limit: []
  unsupported: ['^1105 unsupported (feature|syntax|type for greatest)']
  physical: ['^(1055|1140) ', '^1105 .*is not in GROUP BY clause']

literals:
  # A control character is given by its one or two bytes of UTF-8 (49664 is 0xC200).
  character: char({0} + 49664 * ({0} > 127) USING utf8mb4)
  refused-characters: [8232, 8233, 65534, 65535]

# It takes these variables and ignores them.
settings:
  small-join-buffer: {chance: 0}
  estimated-ranges: {chance: 0}
  cheap-lookups: {chance: 0}
  temporary-tables: {chance: 0}

switches:
  enabled: {names: []}
  disabled:
    disable: SET disable_{name} = 1
    enable: SET disable_{name} = 0
    names: [merge_join]
