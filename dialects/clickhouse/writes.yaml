writes:
  share: 0.1
  steps: 20
  traits: [no-subqueries, no-counts, not-atomic, case-sensitive-tables, case-sensitive-columns]
  # It checks no key, and each column's type says whether it takes NULL.
  constraints: {primary-key: "", unique: "", not-null: "", default: "", check: "", reference: ""}

  # Its mutations take a column only by its bare name.
  statements:
    update: {sql: "ALTER TABLE {t} UPDATE {set} WHERE {condition}", flags: bare-names}
    delete: {sql: "ALTER TABLE {t} DELETE WHERE {condition}", flags: bare-names}
    masking-delete: {weight: 3, effect: delete, sql: "DELETE FROM {t} WHERE {condition}", flags: bare-names}

  routines:
    transaction: {weight: 0, reason: ClickHouse has no transactions outside an experimental server mode}
    rollback: {weight: 0, reason: ClickHouse has no transactions outside an experimental server mode}
    index: {except: [list], sql: "ALTER TABLE {t} ADD INDEX {m} {c} TYPE {minmax | set(0)}", later: "ALTER TABLE {t} DROP INDEX {m}"}
    rename-table: {sql: ["RENAME TABLE {t} TO {m}", "RENAME TABLE {m} TO {t}"]}
    analyze: {weight: 3, sql: "OPTIMIZE TABLE {t} FINAL"}
    reattach: {sql: ["DETACH TABLE {t}", "ATTACH TABLE {t}"]}

builders:
  # A column of the sorting key cannot be updated.
  index: {writes: none}
  compound-index: {writes: none}
  reordered-table: {extra-columns: true, sql: ["CREATE TABLE {r} ({reversedD})", "INSERT INTO {r} ({C}) {rows}"]}
  generated-table: {weight: 0, reason: an UPDATE of its source is refused or rewrites it}
  clickhouse-bloom-filter: {writes: all}
  clickhouse-text-index: {writes: all}
  clickhouse-codec: {writes: all}
  clickhouse-part-format: {writes: all}
