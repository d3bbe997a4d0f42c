chances:
  more-joins: 0.03
  whole-key: 0.05
  star: 0.03
  sort-expression: 0.3
  recursive-cte: 0.015
  named-window: 0.2
  theme: 0.5
  table-function: 0.03
  distinct-on: 0.12
  grouping: 0.5

types:
  # Each has values that are equal yet print differently: 'a' and 'a ', 1.0 and 1.000.
  pad: {weight: 1, sql: BPCHAR, kind: text, collated: true, restore: none}
  scaled: {weight: 0.7, sql: NUMERIC, kind: decimal, collated: true, edges: ["1.0", "1.000", "0.0", "2.0", "0.500"], restore: none}

settings:
  time-zone: {sql: "SET TimeZone = '{America/New_York | Asia/Kathmandu}'", chance: 0.1}

functions:
  match: {weight: 0.7, type: text -> bool, sql: "(to_tsvector('simple', {0}) @@ to_tsquery('simple', '{a | ab:* | !b | a <-> long | !(a & c)}'))"}
  long-in-list:
    # From nine items on, the list is hashed.
    weight: 2
    type: int int -> bool
    flags: compares
    sql: "({0} {NOT  | }IN (0, 1, 2, 3, 5, 8, 10, 20, -1, {100 | NULL}, {1}))"
  row-of: {weight: 2, type: same same same same -> bool, flags: [compares, fails], sql: "(ROW({0}, {2}) {IS DISTINCT FROM | <= | >} ROW({1}, {3}))"}
  json-path: {weight: 3, type: json -> json, flags: fails, sql: "{jsonb_path_query_array({0}, '{$.* | $[*] | $.**.size() | $ ? (@.a >= 1)}', '{}', TRUE) | ({0} #> '{b, 0}') | jsonb_strip_nulls({0})}"}
  some-element: {weight: 3, type: list int -> bool, flags: fails, sql: "(EXISTS (SELECT 1 FROM unnest({0}) AS u (u) WHERE u.u {= | < | <>} {1}))"}
  placeholder: {weight: 2, type: same same -> same, sql: "CASE WHEN {0} IS NULL THEN {1} ELSE {0} END"}

table-functions:
  unnest: {weight: 4, type: list -> int, sql: "unnest({0})"}
  series: {weight: 2, type: int -> int, sql: "generate_series(1, CAST({0} % 3 AS INTEGER))"}
  json-paths: {weight: 2, type: json -> json, sql: "jsonb_path_query({0}, '{$[*] | $.*}', '{}', TRUE)"}

built-ins:
  weight: 45
  aggregate-weight: 4
  # What serves a type, an aggregate or an index method trusts its arguments, and so does what takes an object's number.
  sql: >-
    SELECT DISTINCT quote_ident(proname), CASE prokind WHEN 'a' THEN 'aggregate' ELSE 'scalar' END,
    (SELECT string_agg(CAST(typname AS TEXT), ';' ORDER BY n) FROM unnest(proargtypes) WITH ORDINALITY AS a (id, n)
    JOIN pg_type t ON t.oid = CASE WHEN provariadic <> 0 AND n = pronargs THEN provariadic ELSE id END),
    CASE WHEN proname ~ 'cmp|compare' THEN 'order' ELSE CAST(r.typname AS TEXT) END
    FROM pg_proc p JOIN pg_type r ON r.oid = prorettype
    WHERE pronamespace = CAST('pg_catalog' AS regnamespace) AND p.oid < 16384 AND pronargs > 0 AND NOT proretset
    AND (provolatile = 'i' OR provolatile = 's' AND proname ~ '^(to_(char|date|number|timestamp|jsonb?)$|date_|timestamp|make_|concat|format$|jsonb?_build)')
    AND (prokind = 'f' OR p.oid IN (SELECT aggfnoid FROM pg_aggregate WHERE aggkind = 'n'))
    AND r.typname NOT IN ('internal', 'void') AND proname !~ '^pg_(?!lsn|size)|typmod|_transfn$|^(any|shell|trigger|event|void|language|fdw|tsm|\w+_am_|internal|record_in|pg_).*_?(in|out)$|_avg_|^int8_avg$|^int2int4_sum$|^float[48]_(accum|regr|avg|var|stddev|co)'
    AND (proname ~ '^(bt|hash)?oid' OR NOT CAST('oid' AS regtype) = ANY (proargtypes))
    AND p.oid NOT IN (SELECT castfunc FROM pg_cast WHERE castsource = casttarget)
    ORDER BY 1, 3, 4
  # A count that is kept small cannot make a string or an array that fills the memory.
  arguments:
    int2; int4; int8; money: [int, "CAST(CAST({0} % 100 AS INTEGER) AS {T})"]
    float4; float8; numeric: [int, "CAST({0} % 100 * 0.25 AS {T})"]
    any; anyelement; anynonarray; anycompatible: [int, "CAST({0} % 100 AS INTEGER)"]
    oid; xid; xid8; cid: [int, "CAST(CAST(abs({0} % 100) AS TEXT) AS {T})"]
    bool: [bool, "{0}"]
    text; varchar; bpchar; name: [text, "CAST({0} AS {T})"]
    char: CAST('{a | B | c}' AS "char")
    cstring: [text, "textout({0})"]
    bytea: [text, "convert_to({0}, 'UTF8')"]
    bit; varbit: [int, "CAST(CAST({0} % 100 AS INTEGER) AS BIT(8))"]
    date: [date, "{0}"]
    timestamp; timestamptz; time: [timestamp, "CAST({0} AS {T})"]
    timetz: [int, "(TIMETZ '12:30:00+02' + {0} % 100 * INTERVAL '1 hour')"]
    interval: [int, "({0} % 100 * INTERVAL '{1 day | 1 month 2 hours | 0.5 seconds}')"]
    uuid: [text, "CAST(md5({0}) AS UUID)"]
    inet; cidr: [int, "CAST(INET '192.0.2.128' + {0} % 100 AS {T})"]
    macaddr; macaddr8: [text, "CAST(left(md5({0}), 12) AS {T})"]
    pg_lsn: [int, "(PG_LSN '1/A0' + {0} % 100)"]
    tid: [int, "CAST('(' || abs({0} % 100) || ',1)' AS TID)"]
    oidvector: [int, "CAST('1 ' || abs({0} % 100) AS OIDVECTOR)"]
    anyarray; anycompatiblearray; _int4: [int, "{ARRAY[CAST({0} % 100 AS INTEGER), 2] | ARRAY[ARRAY[1], ARRAY[CAST({0} % 100 AS INTEGER)]] | array_remove(ARRAY[CAST({0} % 100 AS INTEGER)], 1)}"]
    _text: [text, "ARRAY['a', {0}]"]
    _float8: [int, "ARRAY[0.5, CAST({0} % 2 AS FLOAT8)]"]
    anyrange; int4range: [int, "int4range(CAST({0} % 100 AS INTEGER), {100 | NULL})"]
    anymultirange: [int, "int4multirange(int4range(-200, CAST({0} % 100 AS INTEGER)), '[3,5)')"]
    int8range; numrange: [int, "{T}({0} % 100, 100)"]
    daterange: [date, "daterange({0}, NULL)"]
    tsrange; tstzrange: [timestamp, "{T}(NULL, {0})"]
    record: [int, "ROW({0}, 1)"]
    json; jsonb: [text, "{T}_build_{object('a', {0}, 'b', ARRAY[1, 2]) | array({0}, 1.5)}"]
    jsonpath: "CAST('{$.a | $[*] ? (@ > 1) | $.b[last] == 2 | $.**.type()}' AS JSONPATH)"
    tsvector: [text, "to_tsvector('simple', 'a b ' || {0})"]
    tsquery: [text, "plainto_tsquery('simple', 'a ' || {0})"]
    regconfig: "CAST('{simple | english}' AS REGCONFIG)"
    point: [int, "point({0} % 100, 1)"]
    box; lseg: [int, "{T}(point({0} % 100, 1), point(2, 3))"]
    line: [int, "line(point({0} % 100, 1), point(2, 3))"]
    circle: [int, "circle(point({0} % 100, 1), 2)"]
    polygon: [int, "polygon(box(point({0} % 100, 1), point(2, 3)))"]
    path: [int, "path(polygon(box(point({0} % 100, 1), point(2, 3))))"]
  words: ["'year'", "'day'", "'hex'", "'UTC'", "'YYYY-MM'", "'999'", "'[)'", "'NFC'", "'i'"]
  results:
    int2; int4; int8: [int, "{0}"]
    # Of a comparison's result, only the sign is promised.
    order: [int, "CAST(sign({0}) AS INTEGER)"]
    bool: [bool, "{0}"]
    date: [date, "{0}"]
    timestamp: [timestamp, "{0}"]
    # A name has a collation of its own, which would clash with that of a column.
    other: [text, '(CAST({0} AS TEXT) COLLATE "default")']

builders:
  postgres-two-column-range:
    weight: 4
    kinds: [int]
    min-columns: 2
    writes: table
    sql:
      - CREATE TABLE {r} ({D}) PARTITION BY RANGE ({c}, {d})
      - CREATE TABLE {x} PARTITION OF {r} FOR VALUES FROM ({MINVALUE, MINVALUE | -1, 0 | 0, MINVALUE}) TO ({0, 1 | 0, MAXVALUE | 1, MINVALUE | 1, 1})
      - CREATE TABLE {y} PARTITION OF {r} FOR VALUES FROM ({1, 1 | 2, MINVALUE | 2, 0}) TO ({2, 5 | 2, MAXVALUE | 5, MAXVALUE | MAXVALUE, MAXVALUE})
      - CREATE TABLE {m} PARTITION OF {r} DEFAULT
      - INSERT INTO {r} {rows}
  postgres-subpartition:
    weight: 3
    kinds: [int]
    writes: table
    sql:
      - CREATE TABLE {r} ({D}) PARTITION BY RANGE ({c})
      - CREATE TABLE {x} PARTITION OF {r} {FOR VALUES FROM ({MINVALUE | 0}) TO ({2 | 5}) | FOR VALUES FROM (1) TO (MAXVALUE)} PARTITION BY LIST ({d})
      - CREATE TABLE {y} PARTITION OF {x} FOR VALUES IN ({0, 1 | NULL | NULL, 2 | 1})
      - CREATE TABLE {ix} PARTITION OF {x} DEFAULT
      - CREATE TABLE {m} PARTITION OF {r} DEFAULT
      - "{CREATE INDEX ON {r} ({c}, {d}) | }"
      - INSERT INTO {r} {rows}
  postgres-expression-partition:
    weight: 2
    writes: table
    sql:
      - CREATE TABLE {r} ({D}) PARTITION BY LIST (({c} IS NOT NULL AND {p}))
      - CREATE TABLE {x} PARTITION OF {r} FOR VALUES IN ({TRUE | FALSE | TRUE, NULL})
      - CREATE TABLE {m} PARTITION OF {r} DEFAULT
      - INSERT INTO {r} {rows}
  postgres-ordered-partition:
    # With no default partition, the partitions can be read in order.
    weight: 3
    kinds: [int]
    facts: [not-null]
    sql:
      - CREATE TABLE {r} ({D}) PARTITION BY RANGE ({c})
      - CREATE TABLE {x} PARTITION OF {r} FOR VALUES FROM (MINVALUE) TO (2)
      - CREATE TABLE {y} PARTITION OF {r} FOR VALUES FROM (2) TO (MAXVALUE)
      - CREATE INDEX ON {r} ({c}{ |  DESC | , {d}})
      - INSERT INTO {r} {rows}
  postgres-text-partition:
    variants: ["{c}", '{c} COLLATE "C"', '{c} COLLATE "unicode"']
    weight: 2
    kinds: [text]
    writes: table
    sql:
      - CREATE TABLE {r} ({D}) PARTITION BY RANGE ({v})
      - CREATE TABLE {x} PARTITION OF {r} FOR VALUES FROM ({MINVALUE | '' | 'a'}) TO ('{ab | b}')
      - CREATE TABLE {y} PARTITION OF {r} FOR VALUES FROM ('b') TO ({'m' | MAXVALUE})
      - CREATE TABLE {m} PARTITION OF {r} DEFAULT
      - INSERT INTO {r} {rows}
  postgres-time-partition:
    weight: 5
    kinds: [date, timestamp, instant]
    writes: table
    sql:
      - CREATE TABLE {r} ({D}) PARTITION BY RANGE ({c})
      - CREATE TABLE {x} PARTITION OF {r} FOR VALUES FROM ({MINVALUE | '1970-01-01'}) TO ('2020-02-29')
      - CREATE TABLE {y} PARTITION OF {r} FOR VALUES FROM ('2020-02-29') TO ({'2020-03-01' | 'infinity'})
      - CREATE TABLE {m} PARTITION OF {r} DEFAULT
      - INSERT INTO {r} {rows}
  postgres-brin-int: {weight: 1, types: [int], writes: all, sql: "CREATE INDEX {ix} ON {own} USING brin ({c} int4_{minmax_multi | bloom}_ops)"}
  postgres-brin-big: {weight: 2, types: [big], writes: all, sql: "CREATE INDEX {ix} ON {own} USING brin ({c} int8_{minmax_multi | bloom}_ops)"}
  postgres-brin-real: {weight: 2, types: [real], writes: all, sql: "CREATE INDEX {ix} ON {own} USING brin ({c} float8_{minmax_multi | bloom}_ops)"}
  postgres-brin-dec: {weight: 2, types: [dec], writes: all, sql: "CREATE INDEX {ix} ON {own} USING brin ({c} numeric_{minmax_multi | bloom}_ops)"}
  postgres-brin-date: {weight: 2, types: [date], writes: all, sql: "CREATE INDEX {ix} ON {own} USING brin ({c} date_{minmax_multi | bloom}_ops)"}
  postgres-brin-ts: {weight: 2, types: [ts], writes: all, sql: "CREATE INDEX {ix} ON {own} USING brin ({c} timestamp_{minmax_multi | bloom}_ops)"}
  postgres-brin-span: {weight: 2, types: [span], writes: all, sql: "CREATE INDEX {ix} ON {own} USING brin ({c} interval_{minmax_multi | bloom}_ops)"}
  postgres-brin-inet: {weight: 2, types: [inet], writes: all, sql: "CREATE INDEX {ix} ON {own} USING brin ({c} inet_{minmax_multi | bloom}_ops)"}
  postgres-two-column-gin:
    weight: 3
    kinds: [list, json]
    writes: all
    sql: CREATE INDEX {ix} ON {own} USING gin ({c}, {d})
  postgres-path-index:
    weight: 4
    kinds: [json]
    writes: all
    sql: CREATE INDEX {ix} ON {own} USING gin ({c} jsonb_path_ops)
  postgres-network-index:
    weight: 4
    kinds: [network]
    writes: all
    sql: CREATE INDEX {ix} ON {own} USING gist ({c} inet_ops) INCLUDE ({d})
  postgres-search-index:
    kinds: [text]
    writes: all
    sql: CREATE INDEX {ix} ON {own} USING {gin | gist} (to_tsvector('simple', {c}))
  postgres-expression-hash-index:
    weight: 0.5
    sql: CREATE INDEX {ix} ON {own} USING hash (({p}))
  postgres-collated-key:
    # It proves nothing about values that are equal under the column's own rules.
    weight: 2
    kinds: [text]
    facts: [unique]
    sql: ["CREATE TABLE {r} ({D})", "INSERT INTO {r} {rows}", 'CREATE UNIQUE INDEX {ix} ON {r} ({c} COLLATE "C"{ | , {d}})']
  postgres-refilled-index:
    # Equal keys share an entry, from which some rows are then taken away.
    weight: 2
    sql:
      - CREATE TABLE {x} ({g} INTEGER, {D})
      - INSERT INTO {x} SELECT {g}, {C} FROM {junk}
      - CREATE INDEX {ix} ON {x} ({c}{ | , {d}})
      - DELETE FROM {x} WHERE {g} = 0 OR {p}
      - VACUUM {x}
      - INSERT INTO {x} SELECT 1, {C} FROM {source} WHERE {p}
      - VACUUM {x}
      - ALTER TABLE {x} DROP {g}
      - SELECT {C} FROM {x}
  postgres-nullable-side:
    # Its columns come from the nullable side of a join, and one of them through an expression that the join must not see past.
    weight: 3
    sql: SELECT {b.C} FROM {keyed} a LEFT JOIN (SELECT {k}, {each} FROM {ks} a) b ON a.{k} = b.{k}
    each: "{coalesce(a.{c}, a.{c}) | CASE WHEN a.{c} IS NULL THEN NULL ELSE a.{c} END}"
  postgres-pattern-index:
    except: [pad]
    # As variants, so that a build without ICU keeps the others.
    sql: CREATE INDEX {ix} ON {own} ({c} {v})
    variants: [text_pattern_ops, COLLATE "C", COLLATE "unicode"]

baseline:
  optional: [icu, postgres-pattern-index, postgres-text-partition]
