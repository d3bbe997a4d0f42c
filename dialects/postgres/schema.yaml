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
      WHERE conrelid = CAST(quote_ident({name}) AS regclass) AND contype = 'f' AND conparentid = 0
      AND pg_get_constraintdef(pg_constraint.oid) !~ ' NOT ENFORCED$' ORDER BY conname, k.place
    # An enum and a domain are told as the CHECK that they amount to.
    definitions: >-
      WITH t AS (SELECT CAST(quote_ident({name}) AS regclass) AS id),
      a AS (SELECT quote_ident(attname) AS name, attnum, atttypid, attgenerated FROM pg_attribute, t WHERE attrelid = id AND attnum > 0)
      SELECT pg_get_viewdef(id) FROM t
      UNION ALL SELECT 'TABLE ' || CAST(CAST(inhparent AS regclass) AS TEXT) FROM pg_inherits, t WHERE inhrelid = id
      UNION ALL SELECT 'CHECK (' || replace(string_agg(pg_get_partition_constraintdef(relid), ' OR '), '+00''', '''') || ')'
        FROM t, pg_partition_tree(id) WHERE isleaf AND level > 0 AND (SELECT relkind FROM pg_class WHERE oid = id) = 'p'
        HAVING bool_and(coalesce(pg_get_partition_constraintdef(relid) !~ 'satisfies_hash|^\(NOT ', FALSE))
      UNION ALL SELECT pg_get_constraintdef(oid) FROM pg_constraint, t WHERE conrelid = id AND contype = 'c' AND pg_get_constraintdef(oid) !~ ' NOT ENFORCED$'
      UNION ALL SELECT replace(pg_get_constraintdef(oid), 'VALUE', name) FROM pg_constraint, a WHERE contypid = atttypid AND contype = 'c'
      UNION ALL SELECT format('CHECK (%s IN (%s))', name, string_agg(quote_literal(enumlabel), ', ' ORDER BY enumsortorder))
        FROM pg_enum, a WHERE enumtypid = atttypid GROUP BY name
      UNION ALL SELECT format('%s AS (%s)', name, pg_get_expr(adbin, adrelid))
        FROM pg_attrdef, t, a WHERE adrelid = id AND adnum = attnum AND attgenerated <> ''
    # A default is left out: each case gives every column its value.
    dump:
      - >-
        SELECT format('CREATE EXTENSION IF NOT EXISTS %I', extname) FROM pg_extension WHERE extname <> 'plpgsql'
      # These may use each other, so they come in the order in which they were made. An extension makes its own.
      - >-
        WITH own AS (SELECT * FROM pg_type t WHERE oid >= 16384 AND NOT EXISTS (SELECT 1 FROM pg_depend WHERE objid = t.oid AND deptype = 'e'))
        SELECT statement FROM (
        SELECT oid, format('CREATE TYPE %s AS ENUM (%s)', CAST(oid AS regtype),
        (SELECT string_agg(quote_literal(enumlabel), ', ' ORDER BY enumsortorder) FROM pg_enum WHERE enumtypid = own.oid)) AS statement
        FROM own WHERE typtype = 'e'
        UNION ALL SELECT oid, format('CREATE DOMAIN %s AS %s%s %s', CAST(oid AS regtype), format_type(typbasetype, typtypmod), CASE WHEN typnotnull THEN ' NOT NULL' END,
        (SELECT string_agg(pg_get_constraintdef(oid), ' ') FROM pg_constraint WHERE contypid = own.oid AND contype = 'c' AND convalidated))
        FROM own WHERE typtype = 'd'
        UNION ALL SELECT oid, format('CREATE TYPE %s AS (%s)', CAST(oid AS regtype),
        (SELECT string_agg(format('%I %s', attname, format_type(atttypid, atttypmod)), ', ' ORDER BY attnum) FROM pg_attribute WHERE attrelid = typrelid AND NOT attisdropped))
        FROM own WHERE (SELECT relkind FROM pg_class WHERE oid = typrelid) = 'c'
        UNION ALL SELECT oid, format('CREATE TYPE %s AS RANGE (SUBTYPE = %s)', CAST(oid AS regtype), CAST(rngsubtype AS regtype))
        FROM own JOIN pg_range ON rngtypid = oid
        UNION ALL SELECT oid, format('CREATE COLLATION %s (PROVIDER = %s, LOCALE = %L, DETERMINISTIC = %s)', CAST(oid AS regcollation),
        CASE collprovider WHEN 'i' THEN 'icu' WHEN 'b' THEN 'builtin' ELSE 'libc' END,
        coalesce(j ->> 'colllocale', j ->> 'colliculocale', j ->> 'collcollate'), CAST(collisdeterministic AS TEXT))
        FROM pg_collation l, to_jsonb(l) j WHERE oid >= 16384
        UNION ALL SELECT p.oid, pg_get_functiondef(p.oid) FROM pg_proc p
        WHERE p.oid >= 16384 AND prokind = 'f' AND NOT EXISTS (SELECT 1 FROM pg_depend WHERE objid = p.oid AND deptype IN ('e', 'i'))
        UNION ALL SELECT c.oid, format('CREATE TABLE %I.%I (%s)%s', nspname, relname,
        (SELECT string_agg(format('%I %s%s%s%s', attname, format_type(atttypid, atttypmod), CASE WHEN attcollation NOT IN (0, 100) THEN ' COLLATE ' || CAST(attcollation AS regcollation) END,
        CASE WHEN attnotnull AND NOT EXISTS (SELECT 1 FROM pg_constraint WHERE conrelid = attrelid AND conkey = ARRAY[attnum] AND contype = 'n' AND NOT convalidated) THEN ' NOT NULL' END, CASE WHEN attgenerated <> '' THEN ' GENERATED ALWAYS AS (' || pg_get_expr(adbin, adrelid) || ') STORED' END), ', ' ORDER BY attnum)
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
    unvalidated: >-
      SELECT conname, CASE WHEN conrelid = 0 THEN format('ALTER DOMAIN %s', CAST(contypid AS regtype)) ELSE format('ALTER TABLE %s', CAST(conrelid AS regclass)) END
        || format(' DROP CONSTRAINT %I', conname)
      FROM pg_constraint WHERE connamespace = CAST(current_schema AS regnamespace) AND NOT convalidated AND conislocal AND conparentid = 0
      AND pg_get_constraintdef(oid) !~ ' NOT ENFORCED$' ORDER BY oid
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
    # A check's session is alone, so it gets every lock.
    functions: {pg_notify: concat, pg_advisory_xact_lock: concat, pg_advisory_lock: concat, pg_try_advisory_xact_lock: 0 < num_nonnulls, pg_try_advisory_lock: 0 < num_nonnulls}
    surroundings: {the time zone: SET LOCAL TimeZone = 'Asia/Kathmandu'}
    reset-counters: SELECT count(setval(CAST(oid AS regclass), {0})) FROM pg_class WHERE relkind = 'S' AND relnamespace = CAST(current_schema AS regnamespace)
    seed: SELECT setseed({0} / 10000.0)
    steady:
      '\b(pg_catalog\.)?((now|(clock|statement|transaction)_timestamp)\(\s*\)|current_timestamp\b(\(\d\))?)': (CAST('{now}.123456+00' AS timestamptz))
      '\blocaltimestamp\b(\(\d\))?': (CAST('{now}.123456' AS timestamp))
      '(?<!function )\b(pg_catalog\.)?(gen_random_uuid|uuid_generate_v[14]\w*|uuidv[47])\(\s*\)': (CAST(md5(CAST(random() AS text)) AS uuid))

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
    # A policy would change the rows that a case sees.
    left-out:
      code: '^ (create (or replace )?|alter |drop )(procedure|event trigger|policy) |^ alter table .* row level security $'
    triggers:
      own: '^ (create (or replace )?|alter |drop )(constraint )?(trigger|rule) |^ alter table .* (enable|disable) (always |replica )?(trigger|rule) '
    refused:
      catalogs: ' pg_(?!typeof |column_size |size_pretty )\w+ '
