chances:
  more-joins: 0.03
  whole-key: 0.05
  star: 0.03
  sort-expression: 0.3
  recursive-cte: 0.015
  named-window: 0.2
  theme: 0.3
  table-function: 0.015

functions:
  json-extract: {weight: 0.7, type: any -> any, flags: fails, sql: "({json_array({0}, 1) ->> {0 | '$[#-1]'} | json_object('a', {0}) ->> '$.a'})"}
  # Text is never refused, so an index may be built on this one.
  json-lookup: {type: text -> any, sql: "({json_object('a', {0} || '') ->> '$.a' | json_extract(json_array({0} || '', 1), '$[{0 | 1}]')})"}
  # Only the first spelling is probed, so the newest path stands first.
  json-edit: {weight: 0.5, type: any any -> text, flags: fails, sql: "({json_set | json_insert | json_replace}(json_array({0}), '{$[#] | $[0] | $.a}', {1}) || '')"}
  json-patch: {weight: 0.2, type: any any -> text, flags: fails, sql: "(json_patch(json_object('a', {0}, 'b', json('[1.5, {\"c\": null}]')), json_object('{a | b}', {1})) || '')"}
  date-modifiers:
    weight: 0.5
    type: int -> text
    sql: "{datetime | date | time}({{0} % 100000, 'unixepoch' | 2451545 + {0} % 1000 | '2020-01-31T10:00:00.5+02:00', ({0} % 100) || ' {months | days | hours | years}'}, '{start of month | start of year | weekday 3 | -01:30 | +0 seconds}')"
  formatted: {weight: 0.3, type: any -> text, sql: "printf('{%,d | %+08.3e | %g | %!.3s | %-5x | %o | %q | %Q | %w | %3c | %#.2f}', {0})"}
  time-format: {weight: 0.2, type: int -> text, sql: "strftime('{%j %W %w | %s %f | %J | %H:%M %m/%d %%}', {0} % 1000000, 'unixepoch')"}

table-functions:
  json-each: {type: int int -> any, sql: "{json_each | json_tree}(json_array({0}, {1}))"}

built-ins:
  weight: 5
  # 2048 marks a deterministic function. One that takes any number of arguments gets two and three.
  sql: >-
    SELECT DISTINCT name, 'scalar', substr(iif(name GLOB '*blob', 'size;', 'any;') || 'any;any;any', 1, 4 * n + (name GLOB '*blob')),
    iif(name GLOB 'jsonb*', 'jsonb', iif(name GLOB 'json*', 'json', 'any'))
    FROM pragma_function_list, (SELECT 1 AS n UNION SELECT 2 UNION SELECT 3 UNION SELECT 4)
    WHERE builtin AND type = 's' AND flags & 2048 AND (narg = n OR narg < 0 AND n IN (2, 3))
    AND name GLOB '[a-z]*' AND name NOT GLOB 'sqlite_*' AND name NOT GLOB 'test_*' AND name NOT IN ('subtype', 'likelihood') ORDER BY 1, 3
  arguments:
    any: [text, "{0}"]
    size: [int, "{0} % 100"]
  words: ["'$.a'", "'$[0]'", "'[1, {\"a\": 2}]'", "'2020-02-29'", "'+1 month'", "'%d'"]
  results:
    # A JSON value carries a mark that some plans keep and others lose.
    json: [any, "({0} || '')"]
    jsonb: [text, "hex({0})"]
    other: [any, "{0}"]

builders:
  sqlite-rtree:
    # The column is the key of an R-tree, which has its own way to look a key up.
    weight: 2
    types: [int]
    facts: [unique, not-null]
    sql:
      - CREATE VIRTUAL TABLE {x} USING {rtree | rtree_i32}({g}, lo, hi)
      - INSERT INTO {x} SELECT {c}, {c} % 1000, {c} % 1000 + 1 FROM {source}
      - SELECT {swapped} FROM {x} JOIN {s} a ON a.{c} = {g}
  sqlite-rtree-search:
    # Every box lies in one of two halves.
    weight: 1
    sql:
      - CREATE VIRTUAL TABLE {x} USING {rtree | rtree_i32}(id, x0, x1, y0, y1, +extra)
      - >-
        WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < {0 | 0 | 120})
        INSERT INTO {x} SELECT {k} - 100000 * i, ({k} + i) % 7, ({k} + i) % 7 + 2, i % 11, i % 11 + {k}, i FROM {keyed}, n
      - DELETE FROM {x} WHERE id < 0
      - "{UPDATE {x} SET x1 = x1 + 1 WHERE x0 < 3 | }"
      - SELECT {a.C} FROM {ks} a WHERE {k} IN (SELECT id FROM {x} WHERE x0 {<= | <} 3 AND y1 > 0 UNION ALL SELECT id FROM {x} WHERE x0 >= 3)
  sqlite-fts-search:
    # Each row has a document of its own, which every one of these searches finds.
    # None has AND, NOT or parentheses, which FTS4 takes for plain words unless it was compiled with FTS3_PARENTHESIS.
    weight: 1.5
    sql:
      - CREATE VIRTUAL TABLE {x} USING {v}
      - INSERT INTO {x} (rowid, head, body) SELECT {k}, 'row number ' || {k}, 'running words ' || hex({c}) || ' Éa n' || {k} FROM {keyed}
      - INSERT INTO {x} (rowid, head, body) SELECT -{k}, 'junk', 'other words' FROM {keyed}
      - "{UPDATE {x} SET body = body || ' more' WHERE rowid % 2 | }"
      - "{DELETE FROM {x} WHERE rowid < 0 | }"
      - "{INSERT INTO {x} ({x}) VALUES ('{optimize | rebuild | integrity-check}') | }"
      - >-
        SELECT {a.C} FROM {ks} a WHERE {k} IN (SELECT rowid FROM {x} WHERE {x} MATCH
        '{row | ro* | "row number" | head:number words | row OR nothing | ^row}'{ |  ORDER BY rowid DESC})
    variants:
      - "fts5(head, body{ | , prefix = 2 | , tokenize = porter | , tokenize = ascii | , columnsize = 0})"
      - "fts4(head, body{ | , prefix=2 | , tokenize=porter | , tokenize=unicode61 | , order=desc})"
  sqlite-fts5-ranking:
    weight: 0.5
    sql:
      - CREATE VIRTUAL TABLE {x} USING fts5(body)
      - INSERT INTO {x} (rowid, body) SELECT {k}, 'one row among many rows, ' || hex({c}) || ' and n' || {k} FROM {keyed}
      - CREATE TABLE {y} (found INTEGER)
      - >-
        INSERT INTO {y} SELECT rowid FROM {x} WHERE {x} MATCH '{row | row NOT junk | NEAR(one row, 3) | one + row | body : "many"}'
        AND {bm25({x}) | highlight({x}, 0, '[', ']') | snippet({x}, 0, '[', ']', '..', 3) | rank} IS NOT NULL{ |  ORDER BY rank}
      - SELECT {a.C} FROM {ks} a WHERE {k} IN {y}
  sqlite-fts3-ranking:
    weight: 0.5
    sql:
      - CREATE VIRTUAL TABLE {x} USING {fts3 | fts4}(body)
      - INSERT INTO {x} (rowid, body) SELECT {k}, 'one row among many rows, ' || hex({c}) || ' and n' || {k} FROM {keyed}
      - CREATE TABLE {y} (found INTEGER)
      - >-
        INSERT INTO {y} SELECT rowid FROM {x} WHERE {x} MATCH '{row | one NEAR/3 row | "one row" | man*}'
        AND {offsets({x}) | snippet({x}) | matchinfo({x}, 'pcsx') | matchinfo({x}, 'yb')} IS NOT NULL
      - SELECT {a.C} FROM {ks} a WHERE {k} IN {y}

baseline:
  optional: [sqlite-fts-store, sqlite-json-each, json-value, json-nest, json-extract, json-lookup, json-edit, json-patch, json-each, sqlite-rtree, sqlite-rtree-search, sqlite-fts-search, sqlite-fts5-ranking, sqlite-fts3-ranking, sqlite-virtual-table]
