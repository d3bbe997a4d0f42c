baseline:
  version: 3.54.1
  # These need a module that a build may leave out.
  optional: [sqlite-fts-store, sqlite-json-each, json-value, json-nest]

plans:
  outline: EXPLAIN QUERY PLAN {0}
  detail: EXPLAIN {0}
  noise: ['vtab:\p{XDigit}+']

connection:
  driver: org.sqlite.JDBC
  url: "jdbc:sqlite::memory:"
  version: SELECT sqlite_version(), sqlite_source_id()
  adapter: sqlite

guard:
  own-namespaces: [main, temp]
  read-only: PRAGMA query_only = ON
  writable: PRAGMA query_only = OFF
  forbidden:
    files: '^ (vacuum|backup|restore) | (load_extension|readfile|writefile|fts3_tokenizer|edit|fsdir|zipfile) \('

limits:
  timeout-seconds: 1
  # The planner keeps the columns that a query uses in a 64-bit mask.
  many-columns: [66, 80, 130]

errors:
  # A shell or a bridge gives the message without its code.
  internal: ['^\[SQLITE_(INTERNAL|CORRUPT|NOTADB)', '^(database disk image is malformed|malformed database schema|file is not a database|internal query planner error)']
  value: ['integer overflow', 'malformed JSON', 'JSON cannot hold BLOB', 'ESCAPE expression', '^\[SQLITE_MISMATCH|^datatype mismatch']
  limit:
    - '^\[SQLITE_(TOOBIG|NOMEM|FULL)|^(string or blob too big|out of memory|database or disk is full)'
    - 'at most \d+ tables in a join|too many (references|columns|terms|FROM)|tree is too large|stack overflow|Recursion limit'
    - 'pattern too complex|subqueries nested too deep'
  physical: ['no such column: (\w+\.)?(_?rowid_?|oid)\b', 'no such index']
  # The planner has no plan that obeys an INDEXED BY.
  outside-only: ['no query solution']
  denied: ['in safe mode$|too many attached databases - max 0']
  missing-feature: ['syntax error|unrecognized token|no such (function|collation|module|table: (pragma_|json))|wrong number of arguments to function|not (currently )?supported|unknown (or unsupported )?join type']

literals:
  character: "char({0})"
  samples:
    date: ["'2020-02-29'", "'2020-03-01'", "'1999-12-31'", "'2020-02-29 12:00:00'"]

# The reducer prefers the first integer type and the first text type. A column without `restore` is
# never computed: an expression has no affinity, and CAST would alter a value of another storage class.
types:
  int: {weight: 8, sql: INTEGER, kind: int, edges: [9223372036854775807, -9223372036854775808, 9223372036854775806, 2147483648, 9007199254740993]}
  txt: {weight: 8, sql: TEXT, kind: text}
  big: {weight: 2, sql: BIGINT, kind: int, edges: [9223372036854775807, -9223372036854775807, 4294967296]}
  real: {weight: 3, sql: REAL, kind: float, edges: ["9e999", "-9e999", "1e308", "9223372036854775808.0", "9007199254740992.0", "1e-300"]}
  nocase: {weight: 5, sql: TEXT COLLATE NOCASE, kind: text, collated: true, restore: "CAST({0} AS TEXT) COLLATE NOCASE"}
  rtrim: {weight: 3, sql: TEXT COLLATE RTRIM, kind: text, collated: true, restore: "CAST({0} AS TEXT) COLLATE RTRIM"}
  num: {weight: 2, sql: NUMERIC, kind: any, holds: [int, float]}
  blob: {sql: BLOB, kind: blob, restore: none}
  bool: {weight: 0.5, sql: BOOLEAN, kind: bool}
  date: {weight: 0.5, sql: DATE, kind: any, holds: [date], restore: none}
  any: {weight: 6, sql: "", kind: any, holds: [int, int, text, text, float, blob], restore: none, edges: [9223372036854775807, "9223372036854775808.0"]}
  mixint: {weight: 2, sql: INT, kind: any, holds: [int, int, int, text, float, blob], restore: none}
  mixreal: {sql: DOUBLE, kind: any, holds: [float, float, int, text], restore: none}
  anycase: {sql: COLLATE NOCASE, kind: any, collated: true, holds: [text, text, int], restore: none}

catalogs:
  simple: [int, big, txt]
  rich: [int, big, txt, real, nocase, rtrim, num, blob, bool, date, any]
  key: big

checks:
  # The driver reports the type of the current value, so the affinities are read from a copy.
  affinity:
    sql:
      - CREATE TEMP TABLE eqgen_probe AS SELECT * FROM {t} LIMIT 0
      # INTEGER and NUMERIC affinity act alike on a column, and some builds report either for a CAST.
      - SELECT name, replace(type, 'INT', 'NUM') FROM pragma_table_info('eqgen_probe')
      - DROP TABLE eqgen_probe
  # That copy sees only the first arm of a union; a filter is pushed into each.
  conversion:
    kinds: [int]
    sql: SELECT count(*) FROM {t} WHERE {c} = {c} || ''
  collation:
    kinds: [text, any, int, float, bool]
    sql: SELECT count(*) FROM (SELECT {c} FROM {t} WHERE 0 UNION VALUES ('a'), ('A'), ('a '), ('a  '))

settings:
  encoding: {chance: 0.06, sql: "PRAGMA encoding = 'UTF-16{le | be}'"}
  # It also bars LIKE from indexes, so about one round in a thousand will not build.
  case-sensitive-like: {chance: 0.06, sql: PRAGMA case_sensitive_like = ON}

switches:
  enabled: {names: [automatic_index], disable: "PRAGMA {name} = OFF", enable: "PRAGMA {name} = ON"}
  disabled: {names: [reverse_unordered_selects], disable: "PRAGMA {name} = ON", enable: "PRAGMA {name} = OFF"}

findings:
  test-format: tcl
  no-opinion: [reverse_unordered_selects]

mutation:
  relation: "(WITH m ({C}) AS ({q}) SELECT * FROM m) AS {a}"
  strings:
    own: ["{x'' | x'00' | CAST(x'ff' AS TEXT) | CAST(x'61c3' AS TEXT) | char(0)}"]
  swaps:
    own: ["NOCASE, RTRIM, BINARY", "OR REPLACE, OR IGNORE", "VIRTUAL, STORED"]
  expressions:
    own: ["{+{0} | {0} COLLATE NOCASE | likely({0}) | {0} IS {1} | {0} IS TRUE | CAST({0} AS BLOB)}"]
  refused:
    # The engine takes what such a statement writes for damage, and rightly says so.
    shadow-tables: ' (into|update|from|table) (sqlite_\w+|\w+_(data|idx|content|docsize|config|segments|segdir|stat|node|parent|rowid)) '
    outside-content: ' using fts\d \( .*\bcontent = '
    commands: ' into (\w+) \( (\w+ , )*\1 , (rowid|docid|[a-qs-z])'
