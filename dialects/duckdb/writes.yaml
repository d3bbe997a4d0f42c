writes:
  share: 0.33
  steps: 50
  url: jdbc:duckdb:{file}
  file: ["-- [file] first.db", "{SET checkpoint_threshold = '1KB' |  | }"]
  long-text: repeat({0}, {13 | 5000 | 9500})
  # A temporary table would outlast `connection.empty`.
  scratch: CREATE TABLE {t} ({D})
  traits: [error-ends-transaction, computed-defaults]
  constraints:
    # It has no actions, and checks an UPDATE of a parent as if it were a DELETE, which an index on one side brings about.
    reference: ""

  statements:
    insert: {returning: true}
    update: {returning: true}
    delete: {returning: true}
    insert-with: {effect: insert, sql: "WITH w ({columns}) AS ({rows}) INSERT INTO {t} BY NAME SELECT * FROM w"}
    ignore: {weight: 2, effect: ignore, returning: true, sql: "INSERT INTO {t} ({columns}) {rows} ON CONFLICT{ |  ({key})} DO NOTHING"}
    insert-or-ignore: {effect: ignore, flags: one-key, sql: "INSERT OR IGNORE INTO {t} ({columns}) {rows}"}
    replace: {weight: 4, effect: replace, flags: one-key, returning: true, sql: "INSERT OR REPLACE INTO {t} ({columns}) {rows}"}
    upsert:
      weight: 5
      effect: upsert
      returning: true
      sql: INSERT INTO {t} ({columns}) {rows} ON CONFLICT ({key}) DO UPDATE SET {set}{where}
    update-row: {effect: update, sql: "UPDATE {t} SET ({targets}) = ({values}){where}"}
    update-from: {weight: 4, effect: update, returning: true, sql: "UPDATE {t} SET {set} FROM {partner} WHERE {on}{and}"}
    delete-using: {weight: 2, effect: delete, returning: true, sql: "DELETE FROM {t} USING {partner} WHERE {on}{and}"}
    truncate: {weight: 0.3, effect: delete, sql: "TRUNCATE {t}"}
    merge-update: {weight: 2, effect: update, sql: "MERGE INTO {t} USING {partner} ON {on} WHEN MATCHED{and} THEN UPDATE SET {set}"}
    merge-delete: {effect: delete, sql: "MERGE INTO {t} USING {partner} ON {on} WHEN MATCHED{and} THEN DELETE"}
    merge:
      weight: 3
      effect: upsert
      flags: one-key
      sql: >-
        MERGE INTO {t} USING ({rows}) AS excluded ({columns}) ON {t}.{key} = excluded.{key}
        WHEN MATCHED{and} THEN UPDATE SET {set} WHEN NOT MATCHED THEN INSERT ({columns}) VALUES ({excluded})

  routines:
    transaction: 12
    savepoint: {weight: 0, reason: DuckDB has no savepoints}
    rolled-back-ddl:
      weight: 2
      sql:
        - BEGIN
        - "-- [may-fail]"
        - "{w1}"
        - "-- [may-fail]"
        - "{DROP TABLE {t} | ALTER TABLE {t} DROP COLUMN {c} | ALTER TABLE {t} RENAME TO {m} | ALTER TABLE {t} ADD COLUMN {m} {T} DEFAULT {value} | ALTER TABLE {t} ALTER {c} TYPE VARCHAR | ALTER TABLE {t} ALTER {c} SET NOT NULL}"
        - "-- [may-fail]"
        - "{w2}"
        - ROLLBACK
    # It makes no index on a table that its transaction has updated.
    index: {role: alone, except: [list, struct, map, nested, interval]}
    add-column: {role: anywhere}
    existing-column: {role: anywhere, may-fail: true, sql: "ALTER TABLE {t} ADD COLUMN IF NOT EXISTS {c} {T}{ |  DEFAULT {value}}"}
    missing-column: {weight: 0.3, may-fail: true, sql: "ALTER TABLE {t} DROP COLUMN IF EXISTS {m}"}
    rename-column: {role: anywhere}
    widen-column:
      role: anywhere
      may-fail: true
      kinds: [int]
      sql: ["ALTER TABLE {t} ALTER {c} TYPE HUGEINT", "ALTER TABLE {t} ALTER {c} TYPE {T}"]
    same-type: {role: anywhere, may-fail: true, except: [nocase], sql: "ALTER TABLE {t} ALTER {c} TYPE {T} USING {c}"}
    vacuum: {sql: "VACUUM{ |  ANALYZE}"}
    checkpoint: {weight: 4, sql: "{FORCE  | }CHECKPOINT"}
    reopen: {weight: 2, sql: "-- [reopen]"}
    # The log is then all that holds the last writes.
    replay-log: {weight: 3, sql: [PRAGMA disable_checkpoint_on_shutdown, "-- [reopen]"]}
    abandon: {sql: [BEGIN, "-- [may-fail]", "{w1}", "-- [may-fail]", "{w2}", "-- [reopen]"]}
    backup: {sql: ["EXPORT DATABASE '{m}' (FORMAT csv)", "-- [file] {m}.db", "IMPORT DATABASE '{m}'"]}
    kill:
      weight: 0.2
      role: process
      sql: "-- [process]"
      later: [BEGIN, "-- [may-fail]", "{w1}", "-- [may-fail]", "{w2}", "-- [kill]"]
    snapshot: {role: snapshot, sql: ["-- [session] 2", BEGIN]}

builders:
  duckdb-alter-type: {writes: table}
  generated-table: {variants: [VIRTUAL], except: [nocase]}
