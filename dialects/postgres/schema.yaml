schema:
  read:
    # A partition gets its rows through its parent.
    tables: >-
      SELECT relname, CASE WHEN relkind IN ('v', 'm') OR relispartition THEN 'view' ELSE 'table' END FROM pg_class
      WHERE relnamespace = CAST(current_schema AS regnamespace) AND relkind IN ('r', 'p', 'v', 'm') ORDER BY oid
    columns: >-
      SELECT attname, CASE WHEN typtype = 'd' THEN format_type(typbasetype, typtypmod) ELSE format_type(atttypid, atttypmod) END,
        (SELECT collname FROM pg_collation WHERE oid = attcollation AND collname <> 'default'), attnotnull OR typnotnull,
        CASE WHEN attgenerated <> '' THEN 'generated' WHEN attidentity = 'a' THEN 'identity' ELSE 'given' END
      FROM pg_attribute JOIN pg_type t ON t.oid = atttypid
      WHERE attrelid = CAST(quote_ident({name}) AS regclass) AND attnum > 0 AND NOT attisdropped ORDER BY attnum
    keys: >-
      SELECT CAST(indexrelid AS BIGINT), attname, indisprimary
      FROM pg_index CROSS JOIN unnest(indkey) WITH ORDINALITY k(number, place)
      LEFT JOIN pg_attribute ON attrelid = indrelid AND attnum = k.number
      WHERE indrelid = CAST(quote_ident({name}) AS regclass) AND indisunique AND indpred IS NULL AND k.place <= indnkeyatts
      ORDER BY indexrelid, k.place
    foreign-keys: >-
      SELECT conname, c.attname, (SELECT relname FROM pg_class WHERE oid = confrelid), p.attname
      FROM pg_constraint CROSS JOIN unnest(conkey, confkey) WITH ORDINALITY k(child, parent, place)
      JOIN pg_attribute c ON c.attrelid = conrelid AND c.attnum = k.child
      JOIN pg_attribute p ON p.attrelid = confrelid AND p.attnum = k.parent
      WHERE conrelid = CAST(quote_ident({name}) AS regclass) AND contype = 'f' AND conparentid = 0 ORDER BY conname, k.place
    # An enum and a domain are told as the CHECK that they amount to.
    definitions: >-
      WITH t AS (SELECT CAST(quote_ident({name}) AS regclass) AS id),
      a AS (SELECT quote_ident(attname) AS name, attnum, atttypid, attgenerated FROM pg_attribute, t WHERE attrelid = id AND attnum > 0)
      SELECT pg_get_viewdef(id) FROM t
      UNION ALL SELECT 'TABLE ' || CAST(CAST(inhparent AS regclass) AS TEXT) FROM pg_inherits, t WHERE inhrelid = id
      UNION ALL SELECT pg_get_constraintdef(oid) FROM pg_constraint, t WHERE conrelid = id AND contype = 'c'
      UNION ALL SELECT replace(pg_get_constraintdef(oid), 'VALUE', name) FROM pg_constraint, a WHERE contypid = atttypid AND contype = 'c'
      UNION ALL SELECT format('CHECK (%s IN (%s))', name, string_agg(quote_literal(enumlabel), ', ' ORDER BY enumsortorder))
        FROM pg_enum, a WHERE enumtypid = atttypid GROUP BY name
      UNION ALL SELECT format('%s AS (%s)', name, pg_get_expr(adbin, adrelid))
        FROM pg_attrdef, t, a WHERE adrelid = id AND adnum = attnum AND attgenerated <> ''
    keywords: SELECT word FROM pg_get_keywords() WHERE catcode <> 'U'

  load:
    overriding: OVERRIDING SYSTEM VALUE
    cycles: one-statement

  statements:
    ignored:
      dumps: '^ set |^ select (pg_catalog \. )?set_config |^ \\|^ alter default privileges '
    defines:
      unlogged: '^ create unlogged table '
    # The body of a routine is a string, and could reach any schema.
    left-out:
      code: '^ create (or replace )?(constraint )?(extension|function|procedure|trigger|rule|policy|materialized view) '
    refused:
      catalogs: ' pg_(?!typeof |column_size |size_pretty )\w+ '
