baseline:
  version: 9.6.0
  others: [MariaDB, TiDB]

connection:
  driver: com.mysql.cj.jdbc.Driver
  adapter: mysql
  properties:
    connectTimeout: 10000
    socketTimeout: 120000
    # Else a TINYINT(1) is a truth value when read from a table and a number through a UNION.
    tinyInt1isBit: false
    # Else year(d) is a date when a plan keeps its type YEAR, and a number when it does not.
    yearIsDateType: false
    allowLoadLocalInfile: false
    # Every database gets a new connection, so the driver's own set-up should be short.
    jdbcCompliantTruncation: false
    useLocalSessionState: true
  init:
    # Binary and NO PAD: strings that compare equal are identical.
    - SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin
    # A sort looks only at the first max_sort_length bytes, and GROUP_CONCAT cuts its result short.
    - >-
      SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT',
      time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536
    # Merged views make joins of 15 tables and more. The default search for their order is documented
    # to take exponential time, which would look like a hang.
    - SET optimizer_search_depth = 4
  version: SELECT version()
  # An SQLSTATE such as HY000 covers unrelated things.
  error: "{code} {message}"
  # A temporary table is named with its folder, which would make one fault look new on each machine.
  noise: ['^Data truncation: ', '/\S*/(?=#sql)']

server:
  create: CREATE DATABASE {ns} COLLATE utf8mb4_0900_bin
  use: USE {ns}
  drop: DROP DATABASE IF EXISTS {ns}
  list: SHOW DATABASES
  uptime: SHOW GLOBAL STATUS LIKE 'Uptime'
  shutdown: {errors: ['^1053 ']}
  presence:
    show: SELECT GET_LOCK('{run}', 0)
    seen: SELECT IS_USED_LOCK('{run}') IS NOT NULL
  sandbox:
    rights: a login with CREATE USER, and with ALL and GRANT OPTION on `eqgen\_%`.*
    create:
      # It comes first and goes last, since we may not be allowed to list the users.
      - CREATE DATABASE {name}
      - CREATE USER '{name}'@'%' IDENTIFIED BY '{password}'
      - GRANT ALL ON `{run}%`.* TO '{name}'@'%'
    drop: ["DROP USER IF EXISTS '{name}'@'%'", "DROP DATABASE IF EXISTS {name}"]
    list: SHOW DATABASES
    login: SELECT substring_index(current_user(), '@', 1)
    # Without TLS, a login with a password needs the server's key.
    properties: {allowPublicKeyRetrieval: true}
  container:
    image: mysql:9.6.0
    port: 3306
    env: {MYSQL_ROOT_PASSWORD: "{password}"}
    run: >-
      docker-entrypoint.sh mysqld --skip-log-bin --performance-schema=OFF --innodb-flush-method=nosync
      --innodb-flush-log-at-trx-commit=0 --innodb-doublewrite=0
    url: jdbc:mysql://{host}:{port}/?sslMode=DISABLED&allowPublicKeyRetrieval=true
    user: root

guard:
  read-only: SET SESSION TRANSACTION READ ONLY
  writable: SET SESSION TRANSACTION READ WRITE
  forbidden:
    files: ' (load_file \(|into (outfile|dumpfile) |(data|index) directory |tablespace |soname )'
    # The other engines stand for a file, another server or other tables.
    engines: '^ (create|alter) .*( (secondary_)?engine (= (?!innodb |myisam |aria |memory |heap )|(federated|connect|spider|sphinx|s3|oqgraph|merge|mrg_myisam|'''') )| (connection|union) = )'
    side-effects: ' (get_lock|sys_\w+|\w+_(pos|gtid)_wait|service_\w+|(group_replication|asynchronous_connection|keyring|audit_log|version_tokens|spider)_\w+) \('
    administration: '^ (flush|reset|purge|change|start (replica|slave|group_replication)|stop|restart|clone|uninstall|binlog|xa|prepare|execute|alter instance|(create|alter|drop) (event|resource group|spatial reference)) '
    procedures: '^ call '
    global-variables: '^ set .*(?<!\w)(global|persist|persist_only|password) '
  plain:
    own: '^ create (or replace )?(algorithm = \w+ )?view |^ create (fulltext |spatial )index |^ (rename|optimize) table '
    planner: '^ set (sql_buffer_result|tmp_table_size|optimizer_\w+) = \S+ $'
    # Neither may hold dynamic SQL, so their bodies are judged with the rest.
    routines: '^ (create|drop) (function|trigger) '

limits:
  # Building a round's two sides costs as much as a few hundred queries.
  queries: 300

errors:
  # Errors from a storage engine, a corrupt index or a missing record; "unknown error"; "internal error".
  # A bad XPath has no number of its own, and is reported as an unknown error.
  internal: ['^(1030|1032|1034|1194|1712|1815) ', '^1105 (?!(Only constant )?XPATH )']
  value:
    # Out of range, a failed conversion, several rows from a scalar subquery.
    - '^(1690|1264|1292|1242) '
  # Memory, a full temporary table, too many tables, the stack, the depth of recursion, time for a pattern.
  limit: ['^(1037|1038|1114|1116|1436|3170|3636|3699) ']
  # The second is its refusal of some subqueries while subquery_to_derived is on.
  # The third is that of an outer column in a window, which it misses if the column is a constant.
  unsupported: ['^(1235|3973|6432) ']
  physical:
    # A key lets a column that depends on it stand outside GROUP BY or DISTINCT.
    - '^(1055|1140|3065) '
    # An index, a partition or _rowid, by name.
    - '^(1176|1191|1735|1747) '
    - "^1054 Unknown column '(\\w+\\.)?_rowid'"
  timeout: ['^(1317|3024) ']
  # The last two are a storage engine that is turned off, and a trigger under a binary log.
  denied: ['^(1044|1142|1227|1370|3161|1419) ']
  missing-feature: ['^(1064|1305|1582|1273) ']

# A view forgets the collation of a CAST AS CHAR, though the catalog shows it: so nothing that may go into
# an object casts to a string.
literals:
  real: CAST({0} AS DOUBLE)
  # A view forgets CHAR's own USING. LPAD gives the character a literal's collation, and its rank.
  character: lpad('', 1, CONVERT(char({0}) USING utf32))
  backslashes: true
  hash-comments: true
  # In a derived table a bare NULL becomes a binary string, but only if that table is stored.
  nulls:
    bool: CAST(NULL AS SIGNED)
    int: CAST(NULL AS SIGNED)
    decimal: CAST(NULL AS DECIMAL(9,2))
    float: CAST(NULL AS DOUBLE)
    text: nullif('', '')
    blob: CAST(NULL AS BINARY)
    date: CAST(NULL AS DATE)
    time: CAST(NULL AS TIME)
    timestamp: CAST(NULL AS DATETIME)
    enum: nullif('', '')
  samples:
    date: ["DATE '2020-02-29'", "DATE '2020-03-01'", "DATE '1999-12-31'", "DATE '1970-01-01'", "DATE '2021-01-01'"]
    time: ["TIME '00:00:00'", "TIME '12:30:00'", "TIME '23:59:59'", "TIME '-30:00:00'"]
    timestamp:
      - TIMESTAMP '2020-02-29 00:00:00'
      - TIMESTAMP '2020-02-29 12:30:00.500'
      - TIMESTAMP '2020-03-01 00:00:00'
      - TIMESTAMP '1999-12-31 23:59:59'
      - TIMESTAMP '1970-01-02 00:00:00'
    enum: ["'elm'", "'fir'", "'oak'"]

# The reducer prefers the first integer type and the first text type. A cast gives an integer 64 bits, as
# all arithmetic does. COLLATE cannot restore a collation: an explicit one wins comparisons that a column's
# loses.
types:
  int: {weight: 14, sql: INT, kind: int, restore: "CAST({0} AS SIGNED)", edges: [2147483647, -2147483648]}
  txt: {weight: 8, sql: VARCHAR(40) COLLATE utf8mb4_0900_bin, kind: text, restore: "concat({0})"}
  big: {weight: 4, sql: BIGINT, kind: int, restore: "CAST({0} AS SIGNED)", edges: [9223372036854775807, -9223372036854775807, 4294967296]}
  tiny: {sql: TINYINT, kind: int, restore: "CAST({0} AS SIGNED)", edges: [127, -128]}
  small: {weight: 0.5, sql: SMALLINT, kind: int, restore: "CAST({0} AS SIGNED)", edges: [32767, -32768]}
  medium: {weight: 0.5, sql: MEDIUMINT, kind: int, restore: "CAST({0} AS SIGNED)", edges: [8388607, -8388608]}
  uint: {sql: INT UNSIGNED, kind: int, unsigned: true, restore: none, edges: [4294967295]}
  ubig: {sql: BIGINT UNSIGNED, kind: int, unsigned: true, restore: "CAST({0} AS UNSIGNED)", edges: [18446744073709551615]}
  bit: {weight: 0.4, sql: BIT(8), kind: int, unsigned: true, restore: none, edges: [255]}
  dec: {weight: 3, sql: "DECIMAL(9,2)", kind: decimal, edges: ["9999999.99", "-9999999.99"]}
  wide: {weight: 0.7, sql: "DECIMAL(30,4)", kind: decimal, edges: ["0.0001", "99999999999.9999"]}
  real: {weight: 2, sql: DOUBLE, kind: float, edges: ["1e300", "-1e300", "1e-300"]}
  float: {sql: FLOAT, kind: float, restore: none}
  bool: {sql: BOOLEAN, kind: bool, restore: "CAST({0} AS SIGNED)"}
  nocase: {weight: 3, sql: VARCHAR(40) COLLATE utf8mb4_0900_ai_ci, kind: text, collated: true, restore: none}
  doc: {sql: TEXT(100) COLLATE utf8mb4_0900_bin, kind: text, restore: none}
  blob: {weight: 0.7, sql: VARBINARY(20), kind: blob, restore: "CAST({0} AS BINARY)"}
  date: {weight: 2.5, sql: DATE, kind: date, edges: ["DATE '1000-01-01'", "DATE '9999-12-31'"]}
  time: {weight: 0.5, sql: TIME, kind: time, edges: ["TIME '838:59:59'"]}
  ts: {weight: 2, sql: DATETIME(3), kind: timestamp, edges: ["TIMESTAMP '1582-10-10 00:00:00'", "TIMESTAMP '9999-12-31 23:59:59.999'"]}
  # Its members are in alphabetical order: it sorts by position, but compares as text.
  enum: {weight: 0.7, sql: "ENUM('elm', 'fir', 'oak') COLLATE utf8mb4_0900_bin", kind: enum, restore: none}

catalogs:
  simple: [int, big, txt]
  rich: [int, big, txt, dec, real, bool, nocase, date, ts, blob]
  key: big

checks:
  # The width of an integer and the length of a string change in a view, and no answer depends on them.
  # MariaDB's catalog calls some BIT columns of a view INT UNSIGNED.
  declared type:
    sql: >-
      SELECT lower(column_name), CASE
      WHEN data_type LIKE '%int' THEN IF(column_type LIKE '%unsigned%', 'unsigned', 'signed')
      WHEN data_type = 'bit' THEN 'unsigned'
      WHEN data_type = 'varchar' OR data_type LIKE '%text' THEN 'text'
      WHEN data_type = 'varbinary' OR data_type LIKE '%blob' THEN 'bytes'
      WHEN data_type IN ('datetime', 'time') THEN concat(data_type, datetime_precision)
      ELSE column_type END, collation_name
      FROM information_schema.columns WHERE table_schema = database() AND table_name = '{t}'
  # The coercibility decides whose collation a comparison takes.
  collation:
    kinds: [text]
    sql: SELECT collation(max({c})), coercibility(max({c})) FROM {t}

settings:
  small-join-buffer: {chance: 0.05, sql: SET join_buffer_size = 128}
  estimated-ranges: {chance: 0.05, sql: SET eq_range_index_dive_limit = 1}
  # On a few rows, a scan would mostly be cheaper than any index.
  cheap-lookups: {chance: 0.25, sql: SET max_seeks_for_key = 1}
  # With sql_buffer_result instead, the object check of most views fails with error 1234.
  temporary-tables: {chance: 0.04, sql: SET big_tables = 1}

# From the most specific to the most general: the first that cures a finding names its cause.
switches:
  enabled:
    disable: SET optimizer_switch = '{name}=off'
    enable: SET optimizer_switch = '{name}=default'
    names:
      - skip_scan
      - index_merge
      - index_condition_pushdown
      - use_index_extensions
      - hash_set_operations
      - loosescan
      - firstmatch
      - duplicateweedout
      - materialization
      - semijoin
      - derived_condition_pushdown
      - block_nested_loop
      - derived_merge
  disabled:
    disable: SET optimizer_switch = '{name}=on'
    enable: SET optimizer_switch = '{name}=default'
    turns-on: true
    names: [subquery_to_derived]

unstable:
  varying:
    - 'rand|random_bytes|uuid(_short)?|sys_guid|nextval|lastval|tablesample'
    - 'now|sysdate|curdate|curtime|current_\w+|local(time|timestamp)|utc_\w+|unix_timestamp'
    - '_rowid|_tidb_rowid|rownum|last_insert_id|row_count|found_rows|connection_id|database|schema|default|sleep|benchmark|@|:='
    - 'information_schema|performance_schema|mysql|sys|(tidb|dolt)_\w+|coercibility'
    # In WHERE, and nowhere else, IS NULL is true of this date if its column is NOT NULL.
    - "'0000-00-00.*'"
  order-sensitive: [group_concat, json_arrayagg, json_objectagg, any_value, st_collect,
                    std, stddev, stddev_pop, stddev_samp, variance, var_pop, var_samp]
  summing: [sum, avg]
  aggregates: [count, min, max, bit_and, bit_or, bit_xor]

findings:
  test-format: mysqltest
  defaults:
    SET NAMES: SET NAMES utf8mb4
    SET optimizer_search_depth: SET optimizer_search_depth = DEFAULT
    SET sql_mode: SET sql_mode = DEFAULT, time_zone = '+05:45', max_sort_length = DEFAULT, group_concat_max_len = DEFAULT
