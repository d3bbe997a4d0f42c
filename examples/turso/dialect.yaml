# Turso, a rewrite of SQLite in Rust: eqgen --dialect examples/turso --bridge 'node examples/turso/bridge.mjs'
inherits: sqlite

connection:
  reset: RESET
  # sqlite_version() gives the SQLite release that it imitates.
  version: SELECT turso_version()
  noise: ['^(prepare|step) failed: ']

# It has only UTF-8.
settings:
  encoding: {chance: 0}

# It takes no joins in parentheses.
chances: {nested-join: 0}

clauses:
  full-join: {weight: 0, reason: it takes a FULL JOIN only of tables and on a plain equality}

aggregates:
  ordered-concat: {weight: 0, reason: an aggregate takes no ORDER BY}

errors:
  internal: ['(?i)internal error|corrupt|panic']
  # It says so of many things that SQLite has.
  unsupported: ['(?i)not (yet )?(supported|implemented)|unsupported|FULL OUTER JOIN requires']

builders:
  generated-column:
    sql: ["CREATE TABLE {x} ({D}, {g} {T} GENERATED ALWAYS AS ({c}) VIRTUAL)", "INSERT INTO {x} ({C}) {rows}", "SELECT {swapped} FROM {x}"]
  join-back: {variants: [INNER, LEFT, RIGHT]}
  flag-join: {variants: [INNER, LEFT, RIGHT]}
  vertical-split: {variants: [INNER, LEFT, RIGHT]}
  outer-join-merge: {weight: 0, reason: it refuses a FULL JOIN of two views}
  sqlite-generated-expression: {weight: 0, reason: it has no stored generated columns}
  sqlite-without-rowid: {weight: 0, reason: WITHOUT ROWID is experimental and takes no index}
  sqlite-clustered: {weight: 0, reason: WITHOUT ROWID is experimental and takes no index}
  sqlite-clustered-prefix: {weight: 0, reason: WITHOUT ROWID is experimental and takes no index}
  sqlite-trigger-fill: {weight: 0, reason: it has no INSTEAD OF triggers}
  sqlite-fts-store: {weight: 0, reason: it has no FTS5}
  sqlite-rebuild: {weight: 0, reason: it cannot VACUUM a database in memory}
