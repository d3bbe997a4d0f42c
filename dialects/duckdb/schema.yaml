schema:
  read:
    tables: >-
      SELECT table_name, 'table' FROM duckdb_tables() WHERE NOT internal
      UNION ALL SELECT view_name, 'view' FROM duckdb_views() WHERE NOT internal ORDER BY 1
    # Only the table's text tells a generated column from one with a default.
    columns: >-
      SELECT column_name, data_type, '', NOT is_nullable,
        CASE WHEN EXISTS (SELECT 1 FROM duckdb_tables() t WHERE t.table_oid = c.table_oid AND (
          contains(t.sql, column_name || ' ' || data_type || ' GENERATED ALWAYS AS') OR
          contains(t.sql, column_name || '" ' || data_type || ' GENERATED ALWAYS AS'))) THEN 'generated' ELSE 'given' END
      FROM duckdb_columns() c WHERE table_name = {name} AND NOT internal ORDER BY column_index
    collation: >-
      SELECT CASE WHEN max(c = 'A') THEN 'NOCASE' ELSE '' END
      FROM (SELECT coalesce(b.{c}, 'a') AS c FROM (SELECT 1) a LEFT JOIN (SELECT {c} FROM {t} LIMIT 0) b ON TRUE)
    keys: >-
      SELECT CAST(constraint_index AS VARCHAR), unnest(constraint_column_names), constraint_type = 'PRIMARY KEY'
      FROM duckdb_constraints() WHERE table_name = {name} AND constraint_type IN ('PRIMARY KEY', 'UNIQUE')
      UNION ALL SELECT index_name, trim(unnest(string_split(trim(CAST(expressions AS VARCHAR), '[]'), ', ')), '''"'), FALSE
      FROM duckdb_indexes() WHERE table_name = {name} AND is_unique
    foreign-keys: >-
      SELECT constraint_index, unnest(constraint_column_names), referenced_table, unnest(referenced_column_names)
      FROM duckdb_constraints() WHERE table_name = {name} AND constraint_type = 'FOREIGN KEY'
    definitions: >-
      SELECT sql FROM duckdb_tables() WHERE table_name = {name}
      UNION ALL SELECT sql FROM duckdb_views() WHERE view_name = {name} AND NOT internal
      UNION ALL SELECT 'CHECK ("' || replace(column_name, '"', '""') || '" IN ' || substr(data_type, 5) || ')'
      FROM duckdb_columns() WHERE table_name = {name} AND data_type LIKE 'ENUM(%)'
    dump:
      - SELECT sql FROM duckdb_sequences()
      - SELECT sql FROM duckdb_tables() WHERE NOT internal ORDER BY table_oid
      - SELECT sql FROM duckdb_indexes()
      - SELECT sql FROM duckdb_views() WHERE NOT internal ORDER BY view_oid
    read-only: {duckdb.read_only: true}
    keywords: SELECT keyword_name FROM duckdb_keywords() WHERE keyword_category <> 'unreserved'

  query:
    migrates: true
    surroundings: {the time zone: SET TimeZone = 'Asia/Kathmandu'}
    forward: RESET TimeZone
    seed: SELECT setseed({0} / 10000.0)
    # A sequence cannot be set back, so its ids are random ones too.
    steady:
      '\b((now|get_current_timestamp|transaction_timestamp)\(\s*\)|current_timestamp\b)': (CAST('{now}.123456+00' AS TIMESTAMPTZ))
      '\b(gen_random_uuid|uuid|uuidv[47])\(\s*\)': (CAST(md5(CAST(random() AS VARCHAR)) AS UUID))
      '\bnextval\(''[^'']*''\)': (CAST(1000 + random() * 1e9 AS BIGINT))

  statements:
    defines:
      own: '^ create (or replace )?(temp |temporary )?(table|view|macro|function) '
