builders:
  temp-view: {weight: 0, reason: it has no temporary views}
  cte-hinted: {weight: 0, reason: "it has no MATERIALIZED hint, and a view drops optimiser hints"}
  partial-index: {weight: 0, reason: it has no partial indexes}
  window-concat: {weight: 0, reason: GROUP_CONCAT is not a window function here}

  temp-copy:
    # No view may read a temporary table, and no query may name one twice.
    weight: 0.3
    sql:
      - CREATE TEMPORARY TABLE {x} ({D})
      - INSERT INTO {x} {rows}
      - CREATE TABLE {r} ({D})
      - INSERT INTO {r} SELECT {C} FROM {x}
  upsert:
    sql:
      - CREATE TABLE {x} ({k} BIGINT PRIMARY KEY, {D})
      - INSERT INTO {x} SELECT {k}, {C} FROM {keyed}
      - UPDATE {x} SET {c} = NULL
      - INSERT INTO {x} SELECT b.{k}, {b.C} FROM {ks} b ON DUPLICATE KEY UPDATE {c} = b.{c}
      - SELECT {C} FROM {x}
  # The default must be a plain literal, which a TEXT column cannot have.
  default-column: {weight: 1, kinds: [bool, int, decimal, text, enum], except: [doc]}
  pad-column: {sql: "SELECT {C} FROM (SELECT CAST(NULL AS SIGNED) AS {g}, {C} FROM {s}) a"}

  # It has no FULL JOIN.
  join-back: {variants: [INNER, LEFT, RIGHT]}
  flag-join:
    sql:
      - CREATE TABLE {x} ({k} BIGINT, {g} INT)
      - INSERT INTO {x} SELECT {k}, 1 FROM {keyed}
      - SELECT {a.C} FROM {ks} a {v} JOIN {x} b ON a.{k} = b.{k} WHERE b.{g} = 1
    variants: [INNER, LEFT, RIGHT]
  vertical-split: {variants: [INNER, LEFT, RIGHT]}
  outer-join-merge:
    sql: SELECT {each} FROM {keyed} z LEFT JOIN {holds} a ON z.{k} = a.{k} LEFT JOIN {others} b ON z.{k} = b.{k}

  # A set operation turns an ENUM into a VARCHAR.
  recursive-cte: {unless: [enum]}
  union-empty: {unless: [enum]}
  parity-split: {unless: [enum]}
  predicate-split: {unless: [enum]}
  key-mod-split: {unless: [enum]}
  page-split: {unless: [enum]}
  sorted-split: {unless: [enum]}
  except-all: {unless: [enum]}
  intersect-all: {unless: [enum]}
  keyed-set-op: {unless: [enum]}
  distinct-rows: {unless: [enum]}

  # Its optimiser merges most views into the query, and trips over the expressions in them.
  view: 8
  same-cast: 5
  integer-identity: {weight: 2, each: "{a.{c} + 0 | a.{c} * 1 | a.{c} DIV 1 | CAST(a.{c} AS CHAR)}"}
  # A string gets a column's collation, and its rank in a comparison, only from a column.
  constant-column: {except: [text]}
  hex-codec: {each: "concat(left(a.{c}, 0), CONVERT(unhex(hex(a.{c})) USING utf8mb4))"}
  base64-codec: {each: "concat(left(a.{c}, 0), CONVERT(from_base64(to_base64(a.{c})) USING utf8mb4))"}
  json-codec:
    each: concat(left(a.{c}, 0), CONVERT(json_unquote(json_extract(json_object('v', a.{c}), '$.v')) USING utf8mb4))

  # An index holds only a prefix of a TEXT column, and no column twice.
  index: {weight: 14, except: [doc]}
  compound-index: {weight: 6, min-columns: 2, unless: [doc]}
  early-index: {min-columns: 2, except: [doc]}
  expression-index: {unless: [doc]}
  unique-index: {weight: 8, except: [doc], variants: ["{c}", "{c} DESC"]}
  primary-key: {except: [doc]}
  analyze:
    min-columns: 2
    except: [doc]
    sql: ["CREATE INDEX {ix} ON {own} ({c}, {d})", "ANALYZE TABLE {own}"]
  stale-statistics:
    except: [doc]
    sql:
      - CREATE TABLE {r} ({D}, INDEX ({c}))
      - INSERT INTO {r} SELECT {a.C} FROM {source} a, (SELECT 1 FROM {source} LIMIT 20) b
      - ANALYZE TABLE {r}
      - DELETE FROM {r}
      - INSERT INTO {r} {rows}
  not-null-part: {unless: [enum]}
  check-part:
    unless: [enum]
    # CHECK takes only a test, not a CASE or a function that gives one.
    sql:
      - CREATE TABLE {x} ({D}, CHECK ({p} <> 0))
      - INSERT INTO {x} SELECT {C} FROM {s} WHERE {p} OR {p} IS NULL
      - SELECT {C} FROM {x} UNION ALL SELECT {C} FROM {s} WHERE NOT {p}
  unique-part: {except: [doc], unless: [enum]}
  foreign-key: {except: [doc]}

  mysql-view-algorithm:
    weight: 3
    sql: CREATE ALGORITHM = {v} VIEW {r} AS SELECT {C} FROM {s}
    variants: [TEMPTABLE, MERGE]
  mysql-engine:
    weight: 2
    sql: ["CREATE TABLE {r} ({D}) ENGINE = {v}", "INSERT INTO {r} {rows}"]
    variants: [MyISAM, InnoDB ROW_FORMAT = REDUNDANT]
  # Not every index can be added to a MEMORY or a partitioned table. A table that gets its name by
  # RENAME is copied by the index builders, not indexed as it is.
  mysql-memory-index:
    weight: 2
    unless: [doc]
    sql:
      - CREATE TABLE {x} ({D}, INDEX ({c}) USING {v}) ENGINE = MEMORY
      - INSERT INTO {x} {rows}
      - RENAME TABLE {x} TO {r}
    variants: [HASH, BTREE]
  mysql-partition:
    weight: 2
    types: [int, big, tiny, small, medium]
    sql: ["CREATE TABLE {x} ({D}) PARTITION BY {v}", "INSERT INTO {x} {rows}", "RENAME TABLE {x} TO {r}"]
    variants:
      - HASH ({c}) PARTITIONS 3
      - RANGE ({c}) (PARTITION low VALUES LESS THAN ({0 | 1 | 2 | 5}), PARTITION high VALUES LESS THAN MAXVALUE)
  mysql-key-partition:
    except: [doc]
    sql:
      - CREATE TABLE {x} ({D}{ | , INDEX ({c})}) PARTITION BY KEY ({c}) PARTITIONS 2
      - INSERT INTO {x} {rows}
      - RENAME TABLE {x} TO {r}
  mysql-prefix-index:
    weight: 3
    kinds: [text, blob]
    sql: CREATE INDEX {ix} ON {own} ({c}({1 | 2 | 10}))
  mysql-two-indexes:
    # For an index merge.
    weight: 4
    min-columns: 2
    except: [doc]
    sql: ["CREATE TABLE {r} ({D}, INDEX ({c}), INDEX ({d}))", "INSERT INTO {r} {rows}"]
  mysql-hidden-index:
    weight: 0.3
    except: [doc]
    sql: CREATE INDEX {ix} ON {own} ({c}) INVISIBLE
  mysql-index-hint:
    weight: 6
    except: [doc]
    sql: ["CREATE INDEX {ix} ON {own} ({c})", "SELECT {C} FROM {own} {FORCE | FORCE | IGNORE} INDEX ({ix})"]
  mysql-generated-index:
    weight: 2
    except: [doc]
    sql:
      - CREATE TABLE {x} ({D}, {g} {T} GENERATED ALWAYS AS ({c}) {v}, INDEX ({g}))
      - INSERT INTO {x} ({C}) {rows}
      - SELECT {swapped} FROM {x}
    variants: [VIRTUAL, STORED]
  mysql-predicate-index:
    # The optimiser may put the indexed column in the place of its expression.
    sql:
      - CREATE TABLE {x} ({D}, {g} BIGINT GENERATED ALWAYS AS ({p}) {VIRTUAL | STORED}, INDEX ({g}))
      - INSERT INTO {x} ({C}) {rows}
      - SELECT {C} FROM {x}
  mysql-histogram:
    sql: ANALYZE TABLE {own} UPDATE HISTOGRAM ON {c}
  mysql-straight-join:
    max-rows: 400
    sql: SELECT {b.C} FROM {keyed} a STRAIGHT_JOIN {ks} b ON a.{k} = b.{k}
  mysql-null-safe-join:
    max-rows: 400
    facts: [exact]
    sql: SELECT {a.C} FROM {s} a JOIN (SELECT DISTINCT {c} AS {g} FROM {source}) b ON a.{c} <=> b.{g}
  mysql-rollup:
    scope: all
    sql: SELECT {each} FROM {ks} a GROUP BY {k} WITH ROLLUP HAVING {k} IS NOT NULL
    each: MAX(a.{c})
  mysql-group-concat:
    weight: 0.5
    scope: all
    kinds: [int, decimal, text, date]
    sql: SELECT {each} FROM {dup} a GROUP BY {k}
    each: group_concat(DISTINCT a.{c})
  mysql-json-table:
    types: [int, big, txt]
    facts: [not-null, printable]
    sql: SELECT {each} FROM {s} a, JSON_TABLE(json_array(a.{c}), '$[*]' COLUMNS ({g} {T} PATH '$')) b
    each: b.{g}
    rest: a.
  mysql-function:
    # A routine refuses COLLATE without CHARACTER SET. A RANGE frame refuses one that is not DETERMINISTIC.
    except: [text]
    sql: ["CREATE FUNCTION {m}(z {T}) RETURNS {T} DETERMINISTIC RETURN z", "SELECT {each} FROM {s} a"]
    each: "{m}(a.{c})"
  mysql-trigger:
    weight: 0.3
    sql:
      - CREATE TABLE {r} ({D})
      - CREATE TABLE {x} ({D})
      - CREATE TRIGGER {m} AFTER INSERT ON {x} FOR EACH ROW INSERT INTO {r} VALUES ({NEW.C})
      - INSERT INTO {x} {rows}
  mysql-replace:
    weight: 0.5
    sql:
      - CREATE TABLE {x} ({k} BIGINT PRIMARY KEY, {D})
      - INSERT INTO {x} ({k}) SELECT {k} FROM {keyed}
      - REPLACE INTO {x} SELECT {k}, {C} FROM {ks}
      - SELECT {C} FROM {x}
