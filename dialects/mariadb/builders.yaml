builders:
  lateral: {weight: 0, reason: it has no LATERAL}
  expression-index: {weight: 0, reason: it has no index on an expression}

  mysql-engine: {variants: [MyISAM, Aria, InnoDB ROW_FORMAT = REDUNDANT]}
  mysql-hidden-index: {sql: "CREATE INDEX {ix} ON {own} ({c}) IGNORED"}
  mysql-histogram: {sql: "ANALYZE TABLE {own} PERSISTENT FOR ALL"}

  mariadb-system-versioning:
    # The deleted rows stay in the table, hidden.
    sql:
      - CREATE TABLE {x} ({D}) WITH SYSTEM VERSIONING
      - INSERT INTO {x} {rows}
      - DELETE FROM {x} WHERE {p}
      - INSERT INTO {x} SELECT {C} FROM {s} WHERE {p}
      - RENAME TABLE {x} TO {r}
  mariadb-hash-unique:
    # The key is a hash of the value, in a hidden column.
    facts: [unique]
    sql: ["CREATE TABLE {r} ({D}, UNIQUE ({c}) USING HASH)", "INSERT INTO {r} {rows}"]
  mariadb-sequence-join:
    max-rows: 400
    sql: SELECT {a.C} FROM {ks} a JOIN seq_1_to_400 b ON a.{k} = b.seq
