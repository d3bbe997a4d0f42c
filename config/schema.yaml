# How a user's schema is read back, filled and queried. docs/check.md explains the keys.
schema:
  read:
    tables: >-
      SELECT table_name, CASE WHEN table_type = 'VIEW' THEN 'view' ELSE 'table' END
      FROM information_schema.tables WHERE table_schema = current_schema ORDER BY table_name
    columns: >-
      SELECT column_name, data_type, collation_name, is_nullable = 'NO', 'given' FROM information_schema.columns
      WHERE table_schema = current_schema AND table_name = {name} ORDER BY ordinal_position
    definitions: >-
      SELECT view_definition FROM information_schema.views WHERE table_schema = current_schema AND table_name = {name}
    quote: '"'

  # The first pattern that is found in a declared type, in lower case, gives its kind.
  kinds:
    list: '\[\d*\]$|^array'
    struct: '^(struct|tuple)\('
    enum: '^enum\d*\b'
    bool: '^bool'
    timestamp: '^(timestamp|datetime)'
    date: '^date(32)?$'
    time: '^time\b'
    interval: '^interval'
    int: '^u?(tiny|small|medium|big|huge)?int(eger|\d*)\b'
    text: 'char|text|string'
    blob: 'blob|binary|bytea'
    float: '^(real|float|double)'
    decimal: '^(decimal|numeric)'
    uuid: '^uuid'
    json: '^json'

  values:
    cast: CAST({0} AS {type})
    row: ({0})

  load:
    begin: BEGIN
    rollback: ROLLBACK
    commit: COMMIT
    cycles: none

  query:
    parameter: CAST({0} AS {type})
    empty-list: SELECT {0} WHERE 1 = 0
    compile: EXPLAIN {0}

  # Patterns over a statement's words, as under `guard`. A schema may hold only those that match.
  statements:
    defines:
      standard: '^ (create (or replace )?(unique |recursive )?|alter |drop )(table|view|index|type|domain|sequence) '
    ignored:
      transactions: '^ (begin|start transaction|commit|end)( transaction)? $'
      privileges: '^ (grant|revoke|comment on) |^ alter .* owner to \S+ $'
      namespaces: '^ create schema '
