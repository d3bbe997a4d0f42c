writes:
  long-text: repeat({0}, {2100 | 9500})
  traits: [error-ends-transaction, computed-defaults]

  # ATTACH PARTITION matches checks by their names.
  constraints: {check: "CONSTRAINT {c}_check CHECK ({c} <> {0})"}

  statements:
    insert: {returning: true}
    update: {returning: true}
    delete: {returning: true}
    ignore: {weight: 2, effect: ignore, returning: true, sql: "INSERT INTO {t} ({columns}) {rows} ON CONFLICT{ |  ({key})} DO NOTHING"}
    upsert:
      weight: 5
      effect: upsert
      returning: true
      sql: INSERT INTO {t} ({columns}) {rows} ON CONFLICT ({key}) DO UPDATE SET {set}{where}
    update-row: {effect: update, sql: "UPDATE {t} SET ({targets}) = ROW({values}){where}"}
    # A rule cannot take the columns of a subquery's row apart.
    update-from-row: {effect: update, needs: rows, sql: "UPDATE {t} SET ({targets}) = (SELECT {values}){where}"}
    update-from: {weight: 4, effect: update, returning: true, sql: "UPDATE {t} SET {set} FROM {partner} WHERE {on}{and}"}
    delete-using: {weight: 2, effect: delete, returning: true, sql: "DELETE FROM {t} USING {partner} WHERE {on}{and}"}
    truncate: {weight: 0.3, effect: delete, needs: table, flags: [uncounted, unaudited, locks], sql: "TRUNCATE {t}"}
    insert-in-with: {effect: insert, flags: unaudited, sql: "WITH w AS (INSERT INTO {t} ({columns}) {rows} RETURNING {returned}) SELECT * FROM w"}
    update-in-with: {weight: 2, effect: update, flags: unaudited, sql: "WITH w AS (UPDATE {t} SET {set}{where} RETURNING {returned}) SELECT * FROM w"}
    delete-in-with: {effect: delete, flags: unaudited, sql: "WITH w AS (DELETE FROM {t}{where} RETURNING {returned}) SELECT * FROM w"}
    merge-update:
      weight: 3
      effect: update
      needs: table
      sql: MERGE INTO {t} USING {partner} ON {on} WHEN MATCHED{and} THEN UPDATE SET {set}{ |  WHEN NOT MATCHED THEN DO NOTHING}
    merge-delete:
      effect: delete
      needs: table
      sql: MERGE INTO {t} USING {partner} ON {on} WHEN MATCHED{and} THEN DELETE{ |  WHEN NOT MATCHED THEN DO NOTHING}
    merge-insert:
      weight: 2
      effect: insert
      needs: table
      sql: >-
        {WITH w AS (INSERT INTO {t} ({columns}) SELECT {columns} FROM {t} WHERE FALSE)  |  | }MERGE INTO {t} USING ({rows}) AS excluded ({columns})
        ON FALSE {WHEN MATCHED THEN {DO NOTHING | DELETE}  | }WHEN NOT MATCHED THEN INSERT ({columns}) VALUES ({excluded})
    merge:
      weight: 4
      effect: upsert
      flags: one-key
      sql: >-
        {WITH w AS ({INSERT INTO {t} ({key}) SELECT 0 | DELETE FROM {t} | UPDATE {t} SET {key} = 0} WHERE FALSE)  |  | }MERGE INTO {t}
        USING ({rows}) AS excluded ({columns}) ON {t}.{key} = excluded.{key}
        WHEN MATCHED{and} THEN UPDATE SET {set} WHEN NOT MATCHED THEN INSERT ({columns}) VALUES ({excluded})

  routines:
    transaction: {sql: "BEGIN{ |  ISOLATION LEVEL {REPEATABLE READ | SERIALIZABLE}}"}
    rolled-back-ddl:
      sql: [BEGIN, "-- [may-fail]", "{w1}", "-- [may-fail]", "{TRUNCATE {t} CASCADE | ALTER TABLE {t} DROP COLUMN {c} CASCADE | CLUSTER {t} | REINDEX TABLE {t}}", ROLLBACK]
    expression-index: {weight: 2, role: anywhere, may-fail: true, sql: "CREATE INDEX {m} ON {t} (({e}){ | , {c}})", later: "DROP INDEX {m}"}
    partial-index: {weight: 2, role: anywhere, may-fail: true, sql: "CREATE INDEX {m} ON {t} ({c}) WHERE {p}", later: "DROP INDEX {m}"}
    other-index: {weight: 2, role: anywhere, may-fail: true, sql: "CREATE INDEX {m} ON {t} USING {hash | brin | spgist} ({c})", later: "DROP INDEX {m}"}
    implied-key:
      # No write can break it without breaking the table's own key.
      may-fail: true
      sql: CREATE UNIQUE INDEX {m} ON {t} ({{c}, {key} | {key}, {c} DESC}){ |  WHERE {p}}
      later: DROP INDEX {m}
    add-column:
      role: anywhere
      sql: ALTER TABLE {t} ADD COLUMN {m} {INTEGER | INTEGER NOT NULL DEFAULT 7 | {T} DEFAULT {value} | {T} GENERATED ALWAYS AS ({c}) STORED}
    existing-column: {weight: 0.5, role: anywhere, sql: "ALTER TABLE {t} ADD COLUMN IF NOT EXISTS {c} {T} DEFAULT {value}"}
    widen-column: {role: anywhere, may-fail: true, kinds: [int], sql: ["ALTER TABLE {t} ALTER {c} TYPE NUMERIC", "ALTER TABLE {t} ALTER {c} TYPE {T}"]}
    storage:
      role: anywhere
      may-fail: true
      sql: ALTER TABLE {t} {SET UNLOGGED | SET LOGGED | SET (fillfactor = 10) | ALTER {c} SET STORAGE {EXTERNAL | MAIN} | REPLICA IDENTITY FULL}
    add-check: {role: anywhere, may-fail: true, sql: "ALTER TABLE {t} ADD CONSTRAINT {m} CHECK ({p} OR TRUE){ |  NOT VALID}", later: "ALTER TABLE {t} DROP CONSTRAINT {m}"}
    idle-trigger:
      weight: 3
      role: anywhere
      needs: table
      may-fail: true
      sql:
        - CREATE FUNCTION {m}() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN IF TG_OP = ''DELETE'' THEN RETURN OLD; END IF; RETURN NEW; END'
        - CREATE TRIGGER {m} {BEFORE | AFTER} {INSERT | UPDATE | UPDATE OF {c} | DELETE | INSERT OR UPDATE OR DELETE} ON {t} FOR EACH {ROW | ROW | STATEMENT} EXECUTE FUNCTION {m}()
      later: DROP TRIGGER {m} ON {t}
    analyze: {needs: table}
    vacuum: {weight: 4, needs: table, sql: "VACUUM {ANALYZE | FREEZE | FULL | } {t}"}
    reindex: {needs: table, sql: "REINDEX TABLE {t}"}
    amcheck:
      # The function is made in our own schema, where the extension would be one for the whole database. It needs a superuser.
      role: integrity
      weight: 0.3
      may-fail: true
      sql:
        - CREATE OR REPLACE FUNCTION check_index(regclass, boolean) RETURNS void AS '$libdir/amcheck', 'bt_index_check' LANGUAGE C STRICT
        - >-
          SELECT count(check_index(indexrelid, TRUE)) FROM pg_index JOIN pg_class c ON c.oid = indexrelid JOIN pg_am a ON a.oid = relam
          WHERE indrelid = CAST('{t}' AS regclass) AND amname = 'btree'
    audit:
      role: audit
      weight: 2
      needs: all
      sql:
        - CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN INSERT INTO audit VALUES ({row}); IF TG_OP = ''DELETE'' THEN RETURN OLD; END IF; RETURN NEW; END'
        - CREATE TRIGGER note {timing} {event} ON {t} FOR EACH ROW EXECUTE FUNCTION note()
      later: DROP FUNCTION note CASCADE
    conditional-audit:
      # Each row fires one of the two triggers.
      role: audit
      needs: all
      sql:
        - CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN INSERT INTO audit VALUES ({row}); RETURN NULL; END'
        - CREATE TRIGGER note AFTER {event} ON {t} FOR EACH ROW WHEN ({when}) EXECUTE FUNCTION note()
        - CREATE TRIGGER note2 AFTER {event} ON {t} FOR EACH ROW WHEN (({when}) IS NOT TRUE) EXECUTE FUNCTION note()
      later: DROP FUNCTION note CASCADE
    transition-table:
      role: audit
      weight: 2
      needs: table
      sql:
        - CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN INSERT INTO audit SELECT {C} FROM changed; RETURN NULL; END'
        - CREATE TRIGGER note AFTER {event} ON {t} REFERENCING {image} TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION note()
      later: DROP FUNCTION note CASCADE
    snapshot: {role: snapshot, sql: ["-- [session] 2", BEGIN ISOLATION LEVEL REPEATABLE READ]}
    # A writer that would wait for the other gives up, since one thread runs both.
    two-writers: {weight: 0.5, role: serializable, sql: [BEGIN ISOLATION LEVEL SERIALIZABLE, SET LOCAL lock_timeout = 5]}

builders:
  view: {writes: rows}
  star-view: {writes: rows}
  tautology-filter: {writes: rows}
  postgres-barrier-view: {writes: rows}
  postgres-row-security: {writes: rows}
  postgres-vacuum: {writes: all}
  postgres-hash-index: {writes: all}
  postgres-brin-index: {writes: all}
  postgres-spgist-index: {writes: all}
  postgres-gist-index: {writes: all}
  postgres-gin-index: {writes: all}
  postgres-pattern-index: {writes: all}
  postgres-covering-index: {writes: all}
  postgres-range-partition: {writes: table}
  postgres-list-partition: {writes: table}
  postgres-hash-partition: {writes: table}
  postgres-boolean-partition: {writes: table}
  postgres-key-partition:
    writes: keys
    weight: 10
    facts: [only-key]
    sql:
      - CREATE TABLE {r} ({D}) PARTITION BY RANGE ({c})
      - CREATE TABLE {x} PARTITION OF {r} FOR VALUES FROM (MINVALUE) TO ({3 | 5})
      - CREATE TABLE {y} ({reversedD})
      - ALTER TABLE {r} ATTACH PARTITION {y} FOR VALUES FROM (5) TO ({12 | 100})
      - CREATE TABLE {m} PARTITION OF {r} DEFAULT
      - INSERT INTO {r} {rows}
  postgres-inherited-rows:
    writes: table
    weight: 2
    sql: ["CREATE TABLE {r} ({D})", "CREATE TABLE {x} ({reversedD}) INHERITS ({r})", "INSERT INTO {x} ({C}) {rows}"]
  postgres-rule-view:
    writes: uncounted
    weight: 2
    extra-columns: true
    sql:
      - CREATE TABLE {x} ({D}, {k} SERIAL)
      - INSERT INTO {x} ({C}) {rows}
      - CREATE VIEW {r} AS SELECT {C}, {k} FROM {x}
      - CREATE RULE {m} AS ON INSERT TO {r} DO INSTEAD INSERT INTO {x} ({C}) VALUES ({NEW.C})
      - CREATE RULE {y} AS ON UPDATE TO {r} DO INSTEAD UPDATE {x} SET {assignments} WHERE {k} = OLD.{k}
      - CREATE RULE {ix} AS ON DELETE TO {r} DO INSTEAD DELETE FROM {x} WHERE {k} = OLD.{k}
  postgres-trigger-view:
    writes: rows
    weight: 2
    extra-columns: true
    sql:
      - CREATE TABLE {x} ({D}, {k} SERIAL)
      - INSERT INTO {x} ({C}) {rows}
      - CREATE VIEW {r} AS SELECT {C}, {k} FROM {x}
      - >-
        CREATE FUNCTION {m}() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN
        IF TG_OP = ''INSERT'' THEN INSERT INTO {x} ({C}) VALUES ({NEW.C});
        ELSIF TG_OP = ''UPDATE'' THEN UPDATE {x} SET {assignments} WHERE {k} = OLD.{k};
        ELSE DELETE FROM {x} WHERE {k} = OLD.{k}; RETURN OLD; END IF; RETURN NEW; END'
      - CREATE TRIGGER {m} INSTEAD OF INSERT OR UPDATE OR DELETE ON {r} FOR EACH ROW EXECUTE FUNCTION {m}()
