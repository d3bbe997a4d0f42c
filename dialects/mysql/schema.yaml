connection:
  properties:
    # Else the driver learns the names of a query's columns by running it, with no time-out.
    useServerPrepStmts: true

schema:
  read:
    tables: >-
      SELECT CAST(table_name AS CHAR), CASE WHEN table_type IN ('VIEW', 'SEQUENCE') THEN 'view' ELSE 'table' END
      FROM information_schema.tables WHERE table_schema = database() ORDER BY 1
    columns: >-
      SELECT CAST(column_name AS CHAR), CAST(column_type AS CHAR), CAST(collation_name AS CHAR), is_nullable = 'NO',
        CASE WHEN generation_expression <> '' THEN 'generated' WHEN extra LIKE '%auto_increment%' THEN 'counter' ELSE 'given' END
      FROM information_schema.columns WHERE table_schema = database() AND table_name = {name} ORDER BY ordinal_position
    keys: >-
      SELECT CAST(index_name AS CHAR), CAST(column_name AS CHAR), index_name = 'PRIMARY' FROM information_schema.statistics
      WHERE table_schema = database() AND table_name = {name} AND non_unique = 0 ORDER BY index_name, seq_in_index
    foreign-keys: >-
      SELECT CAST(constraint_name AS CHAR), CAST(column_name AS CHAR), CAST(referenced_table_name AS CHAR), CAST(referenced_column_name AS CHAR)
      FROM information_schema.key_column_usage
      WHERE table_schema = database() AND table_name = {name} AND referenced_table_name IS NOT NULL ORDER BY constraint_name, ordinal_position
    # What a type allows is told as the CHECK that it amounts to; a 0 would make AUTO_INCREMENT choose a number.
    # The catalog escapes the quotes in an expression, and writes a character set before each string.
    # MariaDB's catalog has no column `enforced`, so there the name means that of `always`.
    definitions: >-
      WITH c AS (
        SELECT concat('`', replace(CAST(column_name AS CHAR), '`', '``'), '`') AS name, CAST(column_type AS CHAR) AS type,
          CAST(extra AS CHAR) AS extra, CAST(generation_expression AS CHAR) AS expression
        FROM information_schema.columns WHERE table_schema = database() AND table_name = {name}),
      texts AS (
        SELECT replace(CAST(view_definition AS CHAR), concat('`', database(), '`.'), '') AS text
        FROM information_schema.views WHERE table_schema = database() AND table_name = {name}
        UNION ALL SELECT concat('CHECK (', CAST(check_clause AS CHAR), ')')
        FROM information_schema.check_constraints, (SELECT 'YES' AS enforced) always WHERE constraint_schema = database() AND constraint_name IN (
          SELECT constraint_name FROM information_schema.table_constraints
          WHERE table_schema = database() AND table_name = {name} AND constraint_type = 'CHECK' AND enforced = 'YES')
        UNION ALL SELECT concat(name, ' AS (', expression, ')') FROM c WHERE expression <> ''
        UNION ALL SELECT concat('CHECK (', name, CASE
            WHEN extra LIKE '%auto_increment%' THEN ' > 0'
            WHEN type REGEXP '^enum' THEN concat(' IN ', substr(type, 5))
            WHEN type REGEXP '^set' THEN concat(' IN (', replace(substr(type, 5, char_length(type) - 5), ''',''', ','), ', ', substr(type, 5))
            WHEN type REGEXP '^year' THEN ' BETWEEN 1901 AND 2155'
            ELSE ' >= 0' END, ')')
        FROM c WHERE extra LIKE '%auto_increment%' OR type REGEXP '^(enum|set|year|bit)|unsigned')
      SELECT replace(replace(text, '\\''', ''''), '_utf8mb4''', '''') FROM texts
    dump: >-
      SELECT concat('SHOW CREATE TABLE `', replace(table_name, '`', '``'), '`') FROM information_schema.tables
      WHERE table_schema = database() ORDER BY table_type, table_name
    quote: "`"

  kinds:
    bool: '^tinyint\(1\)'
    int: '^((tiny|small|medium|big)?int|year|bit)\b'
    text: '^(var)?char|^(tiny|medium|long)?text|^set\('

  values:
    # CAST knows few of the types of columns, and a literal turns into whichever is needed.
    cast: "{0}"
    rows: SELECT {0}
    between-rows: UNION ALL SELECT

  load:
    # A dump has its tables in the order of their names, and turns the checks off in a comment.
    # Its defaults may be dates that only a lax sql_mode takes.
    before-schema: SET foreign_key_checks = 0, @eqgen_mode = @@sql_mode, sql_mode = replace(replace(@@sql_mode, 'NO_ZERO_DATE', ''), 'NO_ZERO_IN_DATE', '')
    after-schema: SET foreign_key_checks = 1, sql_mode = @eqgen_mode
    cycles: unchecked
    defer: SET foreign_key_checks = 0
    commit: [COMMIT, SET foreign_key_checks = 1]
    # Not every storage engine has transactions.
    rollback: [ROLLBACK, SET foreign_key_checks = 1, "DELETE FROM {t}"]

  query:
    defaults:
      - SET NAMES utf8mb4
      - SET sql_mode = DEFAULT, max_sort_length = DEFAULT, group_concat_max_len = DEFAULT
      - ALTER DATABASE CHARACTER SET utf8mb4
    surroundings:
      the time zone: SET time_zone = '+05:45'
      sql_mode: SET sql_mode = 'ANSI'
    forward: SET time_zone = '+00:00', sql_mode = DEFAULT
    reset-counters: SET timestamp = unix_timestamp()
    next-id: SET insert_id = {0}
    seed: SET rand_seed1 = {0}, rand_seed2 = 123456789
    steady:
      '\buuid\(\s*\)': insert(insert(insert(insert(left(sha2(rand(), 256), 32), 9, 0, '-'), 14, 0, '-'), 19, 0, '-'), 24, 0, '-')
    parameter: ({0})
    empty-list: SELECT {0} FROM dual WHERE 1 = 0

  statements:
    ignored:
      dumps: '^ (set|use|create database|(un)?lock tables?) '
    defines:
      own: '^ create (or replace )?(algorithm = \w+ )?(sql security \w+ )?view |^ create (fulltext|spatial) index |^ rename tables? '
    left-out:
      code: '^ create (or replace )?(definer = .{1,80} )?(aggregate )?(function|procedure|event) '
    triggers:
      own: '^ (create (or replace )?|drop )trigger '
