writes:
  setup: [PRAGMA foreign_keys = ON]
  url: jdbc:sqlite:{file}
  file:
    - "-- [file] first.db"
    # The operating system keeps what a killed process has written, so nothing need wait for the disk.
    - PRAGMA synchronous = OFF
    - PRAGMA busy_timeout = 0
    - "{PRAGMA page_size = {512 | 512 | 1024 | 65536} | }"
    - "{PRAGMA auto_vacuum = {FULL | INCREMENTAL} | }"
    - "{PRAGMA journal_mode = {WAL | WAL | WAL | TRUNCATE | PERSIST | MEMORY} | }"
    - "{PRAGMA cache_size = {1 | 5} | }"
    - "{PRAGMA {mmap_size = 1000000 | secure_delete = ON | wal_autocheckpoint = 2 | journal_size_limit = 0 | synchronous = FULL} |  | }"
  count: SELECT changes()
  long-text: printf('%.{1500 | 4500 | 9500}c', {0})
  # It works out each row's new values when it gets there.
  traits: [set-sees-changes, computed-defaults]
  constraints:
    primary-key: PRIMARY KEY{ |  |  |  DESC}
    reference: >-
      REFERENCES {0} ({key}) ON DELETE {CASCADE | CASCADE | SET NULL | SET DEFAULT | RESTRICT | NO ACTION}
      ON UPDATE {CASCADE | CASCADE | SET NULL | SET DEFAULT | RESTRICT | NO ACTION}

  statements:
    insert: {returning: true}
    update: {returning: true}
    delete: {returning: true}
    insert-with: {effect: insert, sql: "WITH w ({columns}) AS ({rows}) INSERT INTO {t} ({columns}) SELECT * FROM w"}
    insert-or-fail: {weight: 0.5, effect: insert, needs: keys, flags: [values, partial], sql: "INSERT OR FAIL INTO {t} ({columns}) {rows}"}
    ignore:
      weight: 2
      effect: ignore
      returning: true
      sql: "{INSERT OR IGNORE INTO {t} ({columns}) {rows} | INSERT INTO {t} ({columns}) {rows} ON CONFLICT{ |  ({key})} DO NOTHING}"
    replace: {weight: 4, effect: replace, returning: true, sql: "{REPLACE | INSERT OR REPLACE} INTO {t} ({columns}) {rows}"}
    upsert:
      weight: 5
      effect: upsert
      returning: true
      sql: INSERT INTO {t} ({columns}) {rows} ON CONFLICT ({key}) DO UPDATE SET {set}{where}
    upsert-chain:
      flags: [unpredicted]
      weight: 2
      effect: upsert
      sql: >-
        {INSERT | INSERT OR REPLACE | INSERT OR ABORT} INTO {t} ({columns}) {rows} ON CONFLICT ({key}) DO UPDATE SET {set}{where}
        ON CONFLICT{ |  ({key}) |  ({second})} DO NOTHING
    replace-chain:
      effect: ignore
      flags: [unpredicted]
      sql: REPLACE INTO {t} ({columns}) {rows} ON CONFLICT ({{key} | {second}}) DO NOTHING{ |  ON CONFLICT ({{key} | {second}}) DO NOTHING}
    update-row: {weight: 2, effect: update, sql: "UPDATE {t} SET ({targets}) = ({values}){where}"}
    update-from: {weight: 4, effect: update, returning: true, sql: "UPDATE {t} SET {set} FROM {partner} WHERE {on}{and}"}
    update-or: {weight: 3, effect: update, needs: keys, flags: one-row, returning: true, sql: "UPDATE OR {REPLACE | REPLACE | IGNORE | FAIL} {t} SET {set}{where}"}

  routines:
    transaction: {sql: "BEGIN{ |  IMMEDIATE |  EXCLUSIVE}"}
    outer-savepoint:
      sql: ["SAVEPOINT {m}", "-- [may-fail]", "{w1}", "SAVEPOINT inner_{m}", "-- [may-fail]", "{w2}", "ROLLBACK TO {m}", "RELEASE {m}"]
    rolled-back-ddl:
      sql: [BEGIN, "-- [may-fail]", "{w1}", "-- [may-fail]", "{DROP TABLE {t} | ALTER TABLE {t} DROP COLUMN {c} | ALTER TABLE {t} RENAME TO {m} | CREATE UNIQUE INDEX {m} ON {t} ({c})}", ROLLBACK]
    deferred-keys:
      # The write is rolled back, whatever it breaks.
      sql: [BEGIN, PRAGMA defer_foreign_keys(1), "-- [may-fail]", "{w1}", "-- [may-fail]", "{w2}", ROLLBACK]
    expression-index: {weight: 3, role: anywhere, may-fail: true, sql: "CREATE INDEX {m} ON {t} (({e}){ | , {c}})", later: "DROP INDEX {m}"}
    partial-index: {weight: 3, role: anywhere, may-fail: true, sql: "CREATE INDEX {m} ON {t} ({c}) WHERE {p}", later: "DROP INDEX {m}"}
    implied-key:
      # No write can break it without breaking the table's own key.
      weight: 2
      may-fail: true
      sql: CREATE UNIQUE INDEX {m} ON {t} ({{c}, {key} | {key}, {c} DESC | ({e}), {key}}){ |  WHERE {p}}
      later: DROP INDEX {m}
    add-column:
      sql: >-
        ALTER TABLE {t} ADD COLUMN {m} {INTEGER | INTEGER NOT NULL DEFAULT 7 | {T} DEFAULT {value} | AS ({e}) |
        {T} CHECK ({m} IS NULL) | TEXT COLLATE NOCASE DEFAULT 'a'}
    add-check: {may-fail: true, sql: "ALTER TABLE {t} ADD CONSTRAINT {m} CHECK ({c} IS {c})", later: "ALTER TABLE {t} DROP CONSTRAINT {m}"}
    rolled-back-not-null: {weight: 0.5, may-fail: true, sql: [BEGIN, "-- [may-fail]", "ALTER TABLE {t} ALTER {c} {SET | DROP} NOT NULL", ROLLBACK]}
    idle-trigger:
      weight: 4
      role: anywhere
      sql: >-
        CREATE TRIGGER {m} {BEFORE | AFTER} {INSERT | UPDATE | UPDATE OF {c} | DELETE} ON {t}{ |  FOR EACH ROW |  WHEN 1}
        BEGIN {SELECT count(*) FROM {t} WHERE {p} | UPDATE {t} SET {c} = {c} WHERE 0 | DELETE FROM {t} WHERE 0 |
        INSERT INTO {t} ({c}) SELECT {c} FROM {t} WHERE 0 | SELECT RAISE({IGNORE | ABORT, 'never'}) WHERE 0 |
        WITH w AS (SELECT {c} FROM {t}) SELECT max({c}) OVER () FROM w}; END
      later: DROP TRIGGER {m}
    idle-upsert-trigger:
      role: anywhere
      sql: >-
        CREATE TRIGGER {m} AFTER {INSERT | DELETE} ON {t} BEGIN INSERT INTO {t} ({key}) SELECT 1 WHERE 0
        ON CONFLICT ({key}) DO UPDATE SET {c} = excluded.{c} WHERE {p}; END
      later: DROP TRIGGER {m}
    idle-view: {role: anywhere, sql: "CREATE VIEW {m} AS {SELECT {C} FROM {t} WHERE {p} | WITH w AS (SELECT {c} FROM {t}) SELECT {c} FROM w UNION SELECT {d} FROM {t}}", later: "DROP VIEW {m}"}
    copy-out: {role: anywhere, may-fail: true, sql: ["CREATE TABLE {m} ({D}{ | , CHECK (1)})", "INSERT INTO {m} SELECT * FROM {t}", "DROP TABLE {m}"]}
    analyze: {role: anywhere}
    vacuum: {weight: 2, sql: "{VACUUM | VACUUM | PRAGMA incremental_vacuum}"}
    reindex: {role: anywhere, sql: "REINDEX {t}"}
    checkpoint: {weight: 3, sql: "PRAGMA wal_checkpoint({PASSIVE | FULL | RESTART | TRUNCATE})"}
    journal-mode: {may-fail: true, sql: "PRAGMA journal_mode = {DELETE | TRUNCATE | PERSIST | WAL | WAL}"}
    reopen: {weight: 3, sql: "-- [reopen]"}
    abandon: {sql: [BEGIN, "-- [may-fail]", "{w1}", "-- [may-fail]", "{w2}", "-- [reopen]"]}
    backup: {sql: ["VACUUM INTO '{m}.db'", "-- [file] {m}.db"]}
    kill:
      weight: 0.08
      role: process
      sql: ["-- [process]", "PRAGMA journal_mode = {DELETE | TRUNCATE | PERSIST | WAL}", PRAGMA cache_size = 1]
      later: [BEGIN, "-- [may-fail]", "{w1}", "-- [may-fail]", "{w2}", "-- [may-fail]", "{w3}", "-- [kill]"]
    integrity-check: {role: integrity, sql: ["-- [expect] ok", PRAGMA integrity_check]}
    audit:
      role: audit
      sql: CREATE TRIGGER note {timing} {event} ON {t} BEGIN INSERT INTO audit VALUES ({row}); END
      later: DROP TRIGGER note
    conditional-audit:
      # Each row fires one trigger by its condition, or passes the opposite test in the other.
      role: audit
      sql:
        - CREATE TRIGGER note {timing} {event} ON {t} WHEN {when} BEGIN INSERT INTO audit VALUES ({row}); END
        - CREATE TRIGGER note2 {timing} {event} ON {t} BEGIN INSERT INTO audit SELECT {row} WHERE CASE WHEN {when} THEN 0 ELSE 1 END; END
      later: [DROP TRIGGER note, DROP TRIGGER note2]
    snapshot: {role: snapshot, sql: [PRAGMA journal_mode = WAL, "-- [session] 2", BEGIN]}
    two-writers: {weight: 0.3, role: serializable, sql: BEGIN}

builders:
  sqlite-odd-partial-index: {writes: all}
  sqlite-constant-index: {writes: all}
  sqlite-partial-expression-index: {writes: all}
  sqlite-partial-unique-index: {writes: all}
  sqlite-repeated-index: {writes: all}
  sqlite-collated-index: {writes: all}
  sqlite-two-indexes: {writes: all}
  sqlite-forged-stats: {writes: all}
  sqlite-table-statistics: {writes: all}
  sqlite-rebuild: {writes: all}
  generated-table:
    weight: 6
    sql:
      - CREATE TABLE {r} ({D}, {g} {{T} AS ({c}) | AS ({e}) | TEXT AS ({e})} {v})
      - "{CREATE INDEX {ix} ON {r} ({g}) | }"
      - INSERT INTO {r} ({C}) {rows}
  sqlite-clustered-key:
    extra-columns: true
    writes: all
    weight: 25
    facts: [primary-key]
    sql: ["CREATE TABLE {r} ({{D} | {reversedD}}) WITHOUT ROWID", "INSERT INTO {r} ({C}) {rows}"]
  sqlite-writable-view:
    writes: uncounted
    weight: 12
    extra-columns: true
    sql:
      - CREATE TABLE {x} ({D})
      - INSERT INTO {x} {rows}
      - CREATE VIEW {r} AS SELECT {C}, rowid AS {k} FROM {x}
      - CREATE TRIGGER {m} INSTEAD OF INSERT ON {r} BEGIN INSERT INTO {x} VALUES ({NEW.C}); END
      - CREATE TRIGGER {y} INSTEAD OF UPDATE ON {r} BEGIN UPDATE {x} SET {assignments} WHERE rowid = OLD.{k}; END
      - CREATE TRIGGER {ix} INSTEAD OF DELETE ON {r} BEGIN DELETE FROM {x} WHERE rowid = OLD.{k}; END
  sqlite-virtual-table:
    # Its columns have no affinity, and an UPDATE or a DELETE of it has no RETURNING.
    writes: uncounted
    weight: 150
    extra-columns: true
    scope: all
    types: [any, blob]
    sql: ["CREATE VIRTUAL TABLE {r} USING {fts5 | fts4}({C})", "INSERT INTO {r} ({C}) {rows}"]
