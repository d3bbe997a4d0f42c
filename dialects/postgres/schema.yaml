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
      UNION ALL SELECT 'CHECK (' || replace(string_agg(pg_get_partition_constraintdef(relid), ' OR '), '+00''', '''') || ')'
        FROM t, pg_partition_tree(id) WHERE isleaf AND level > 0 AND (SELECT relkind FROM pg_class WHERE oid = id) = 'p'
        HAVING bool_and(coalesce(pg_get_partition_constraintdef(relid) !~ 'satisfies_hash|^\(NOT ', FALSE))
      UNION ALL SELECT pg_get_constraintdef(oid) FROM pg_constraint, t WHERE conrelid = id AND contype = 'c'
      UNION ALL SELECT replace(pg_get_constraintdef(oid), 'VALUE', name) FROM pg_constraint, a WHERE contypid = atttypid AND contype = 'c'
      UNION ALL SELECT format('CHECK (%s IN (%s))', name, string_agg(quote_literal(enumlabel), ', ' ORDER BY enumsortorder))
        FROM pg_enum, a WHERE enumtypid = atttypid GROUP BY name
      UNION ALL SELECT format('%s AS (%s)', name, pg_get_expr(adbin, adrelid))
        FROM pg_attrdef, t, a WHERE adrelid = id AND adnum = attnum AND attgenerated <> ''
    # A default is left out: each case gives every column its value.
    dump:
      - >-
        SELECT format('CREATE EXTENSION IF NOT EXISTS %I', extname) FROM pg_extension WHERE extname <> 'plpgsql'
      - >-
        SELECT format('CREATE TYPE %s AS ENUM (%s)', CAST(enumtypid AS regtype), string_agg(quote_literal(enumlabel), ', ' ORDER BY enumsortorder))
        FROM pg_enum GROUP BY enumtypid
      - >-
        SELECT format('CREATE DOMAIN %s AS %s%s %s', CAST(t.oid AS regtype), format_type(typbasetype, typtypmod), CASE WHEN typnotnull THEN ' NOT NULL' END,
        (SELECT string_agg(pg_get_constraintdef(oid), ' ') FROM pg_constraint WHERE contypid = t.oid AND contype = 'c'))
        FROM pg_type t WHERE typtype = 'd' AND t.oid >= 16384 ORDER BY t.oid
      - >-
        SELECT statement FROM (
        SELECT p.oid, pg_get_functiondef(p.oid) AS statement FROM pg_proc p
        WHERE p.oid >= 16384 AND prokind = 'f' AND NOT EXISTS (SELECT 1 FROM pg_depend WHERE objid = p.oid AND deptype = 'e')
        UNION ALL SELECT c.oid, format('CREATE TABLE %I.%I (%s)%s', nspname, relname,
        (SELECT string_agg(format('%I %s%s%s%s', attname, format_type(atttypid, atttypmod), CASE WHEN attcollation NOT IN (0, 100) THEN ' COLLATE ' || CAST(attcollation AS regcollation) END,
        CASE WHEN attnotnull THEN ' NOT NULL' END, CASE WHEN attgenerated <> '' THEN ' GENERATED ALWAYS AS (' || pg_get_expr(adbin, adrelid) || ') STORED' END), ', ' ORDER BY attnum)
        FROM pg_attribute LEFT JOIN pg_attrdef ON adrelid = attrelid AND adnum = attnum WHERE attrelid = c.oid AND attnum > 0 AND NOT attisdropped),
        ' PARTITION BY ' || pg_get_partkeydef(c.oid))
        FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace WHERE c.oid >= 16384 AND relkind IN ('r', 'p') AND relpersistence <> 't') s ORDER BY oid
      - >-
        SELECT format('ALTER TABLE %s ATTACH PARTITION %s %s', CAST(inhparent AS regclass), CAST(oid AS regclass), pg_get_expr(relpartbound, oid))
        FROM pg_class JOIN pg_inherits ON inhrelid = oid WHERE relispartition AND relkind IN ('r', 'p')
      - >-
        SELECT format('ALTER TABLE %s ADD %s', CAST(conrelid AS regclass), pg_get_constraintdef(oid)) FROM pg_constraint
        WHERE conrelid >= 16384 AND contype IN ('p', 'u', 'c', 'x') AND conislocal AND conparentid = 0 ORDER BY oid
      - >-
        SELECT pg_get_indexdef(indexrelid) FROM pg_index JOIN pg_class c ON c.oid = indrelid
        WHERE indrelid >= 16384 AND indisunique AND relkind IN ('r', 'p') AND NOT EXISTS (SELECT 1 FROM pg_constraint WHERE conindid = indexrelid AND contype <> 'f')
      - >-
        SELECT format('ALTER TABLE %s ADD %s', CAST(conrelid AS regclass), pg_get_constraintdef(oid)) FROM pg_constraint
        WHERE conrelid >= 16384 AND contype = 'f' AND conparentid = 0 ORDER BY oid
      - >-
        SELECT format('CREATE VIEW %I.%I AS %s', nspname, relname, pg_get_viewdef(c.oid)) FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
        WHERE c.oid >= 16384 AND relkind IN ('v', 'm') AND relpersistence <> 't' ORDER BY c.oid
    keywords: SELECT word FROM pg_get_keywords() WHERE catcode <> 'U'

  kinds:
    text: '^(character|text|citext|name$|bpchar)'

  values:
    list: "{{0}}"
    booleans-are-numbers: false

  query:
    migrates: true
    parameter-types:
      - DEALLOCATE ALL
      - PREPARE eqgen_types AS {0}
      - SELECT CAST(unnest(parameter_types) AS TEXT) FROM pg_prepared_statements WHERE name = 'eqgen_types'
    surroundings: {the time zone: SET LOCAL TimeZone = 'Asia/Kathmandu'}
    reset-counters: SELECT count(setval(CAST(oid AS regclass), 1000)) FROM pg_class WHERE relkind = 'S' AND relnamespace = CAST(current_schema AS regnamespace)

  load:
    before-schema: SET check_function_bodies = off
    overriding: OVERRIDING SYSTEM VALUE
    cycles: one-statement

  statements:
    ignored:
      dumps: '^ set |^ select (pg_catalog \. )?set_config |^ \\|^ alter default privileges '
    defines:
      unlogged: '^ create unlogged table '
    # The body of a routine is a string, and could reach any schema.
    behind-a-wall:
      code: '^ (create (or replace )?|alter |drop )(extension|function|aggregate|operator|collation|text search) |^ do '
    # These would change the rows that a case inserts or sees.
    left-out:
      code: '^ (create (or replace )?|alter |drop )(constraint |event )?(procedure|trigger|rule|policy) |^ alter table .* (row level security|(enable|disable) (always |replica )?(trigger|rule) .*) $'
    refused:
      catalogs: ' pg_(?!typeof |column_size |size_pretty )\w+ '
