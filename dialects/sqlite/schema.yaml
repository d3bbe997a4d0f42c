connection:
  properties:
    # Else the driver follows each INSERT with a query of its own.
    jdbc.get_generated_keys: false

schema:
  read:
    dump: SELECT sql FROM sqlite_master WHERE sql IS NOT NULL ORDER BY rowid
    read-only: {open_mode: 1}
    # A full-text table over another table's content is filled by that table's triggers, like a view.
    tables: >-
      WITH m AS (SELECT * FROM sqlite_master UNION ALL SELECT * FROM sqlite_temp_master),
      virtual AS (SELECT name, replace(lower(sql), ' ', '') AS sql FROM m WHERE sql LIKE 'CREATE VIRTUAL %')
      SELECT name, CASE WHEN type = 'view' OR name IN (SELECT name FROM virtual
        WHERE sql GLOB '*[(,]content=*' AND sql NOT GLOB '*content=[''"][''"]*' OR sql GLOB '*usingfts[45][av]*') THEN 'view' ELSE 'table' END
      FROM m WHERE type IN ('table', 'view') AND name NOT GLOB 'sqlite_*'
      AND NOT EXISTS (SELECT 1 FROM virtual v WHERE substr(m.name, 1, length(v.name) + 1) = v.name || '_'
        AND substr(m.name, length(v.name) + 2) IN ('content', 'segments', 'segdir', 'docsize', 'stat', 'data', 'idx', 'config', 'node', 'parent', 'rowid'))
    columns: >-
      SELECT name, CASE WHEN type = '' AND EXISTS (SELECT 1 FROM sqlite_master m WHERE m.name = {name} AND m.sql LIKE 'CREATE VIRTUAL %fts%')
        THEN 'TEXT' ELSE type END, '', "notnull", CASE WHEN hidden THEN 'generated' ELSE 'given' END
      FROM pragma_table_xinfo({name}) WHERE hidden <> 1
    collation: >-
      SELECT CASE WHEN count(*) = 4 THEN '' WHEN count(*) = 3 THEN 'NOCASE' ELSE 'RTRIM' END
      FROM (SELECT {c} FROM {t} WHERE 0 UNION VALUES ('a'), ('A'), ('a '), ('a  '))
    keys: >-
      SELECT key, name, key = '' FROM (
        SELECT '' AS key, name, pk AS place FROM pragma_table_info({name}) WHERE pk
        UNION ALL SELECT l.name, i.name, i.seqno FROM pragma_index_list({name}) l, pragma_index_info(l.name) i
        WHERE l."unique" AND NOT l.partial AND l.origin <> 'pk') ORDER BY key, place
    foreign-keys: SELECT id, "from", "table", "to" FROM pragma_foreign_key_list({name}) ORDER BY id, seq
    definitions: >-
      SELECT sql FROM (SELECT * FROM sqlite_master UNION ALL SELECT * FROM sqlite_temp_master)
      WHERE name = {name} AND type IN ('table', 'view')
    keywords: >-
      SELECT 'add all alter and as autoincrement between case cast check collate commit constraint create cross
      current_date current_time current_timestamp default deferrable delete distinct drop else escape except exists
      false filter foreign from full glob group having if in index indexed inner insert intersect into is isnull join left
      like limit match natural not nothing notnull null on or order outer over primary raise recursive references regexp
      returning right select set table then to transaction true union unique update using values when where window with'
    brackets: true

  kinds:
    int: int
    text: char|clob|text|string|uuid
    float: real|floa|doub
    decimal: dec|num|money
    any: ^(any)?$

  values:
    flexible: true

  load:
    after-schema: PRAGMA foreign_keys = ON
    cycles: deferred
    defer: PRAGMA defer_foreign_keys = ON

  query:
    migrates: true
    in-process: true
    parameter: "?"
    empty-list: ""
    # Rows are stored by their INTEGER PRIMARY KEY, in whatever order they were inserted.
    reverse:
      - PRAGMA reverse_unordered_selects = ON
      - CREATE TEMP VIEW {t} AS SELECT * FROM main.{t} ORDER BY rowid DESC LIMIT -1
      - CREATE TEMP VIEW {t} AS SELECT * FROM main.{t} ORDER BY row_number() OVER (ORDER BY rowid) % 2, rowid LIMIT -1
    forward: PRAGMA reverse_unordered_selects = OFF
    steady:
      '\bcurrent_timestamp\b': "'{now}'"
      '\b((?:date|time|datetime|julianday|unixepoch)\(|strftime\(\s*''[^'']*''\s*,)\s*''now''': "$1'{now}'"
      '\b(datetime|julianday|unixepoch)\(\s*\)': "$1('{now}')"
    strict-quote: "`"
    # Android's own. LOCALIZED ignores letter case; UNICODE does not.
    collations: {localized: NOCASE, unicode: BINARY}

  statements:
    defines:
      own: '^ (create|drop) (temp |temporary |virtual )?(table|view|trigger) '
      # It decides whether RENAME also changes the foreign keys and views that name a table.
      renaming: '^ pragma legacy_alter_table = '
    ignored:
      internal: '^ create table (if not exists )?sqlite_\w+ |^ analyze |^ vacuum $'
      settings: >-
        ^ pragma (main \. )?(\w*foreign_keys|\w+_check|journal_\w+|synchronous|user_version|application_id|encoding|optimize|busy_timeout|\w+_vacuum|\w+_size|temp_store|locking_mode|wal_\w+|secure_delete)\b
