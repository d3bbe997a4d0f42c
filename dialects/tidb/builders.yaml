builders:
  lateral: {weight: 0, reason: it has no LATERAL}
  except-all: {weight: 0, reason: it has no EXCEPT ALL}
  intersect-all: {weight: 0, reason: it has no INTERSECT ALL}
  check-part: {weight: 0, reason: it ignores CHECK unless the whole cluster is told otherwise}
  mysql-view-algorithm: {weight: 0, reason: it ignores a view's ALGORITHM}
  mysql-engine: {weight: 0, reason: it ignores a table's ENGINE}
  mysql-memory-index: {weight: 0, reason: it has no MEMORY tables}
  mysql-json-table: {weight: 0, reason: it has no JSON_TABLE}
  mysql-function: {weight: 0, reason: it has no stored functions}
  mysql-trigger: {weight: 0, reason: it has no triggers}

  # Only a few functions may be indexed.
  expression-index:
    kinds: [text]
    variants: ["({lower | upper | reverse}({c}))", "{c}, (lower({c}))"]
  mysql-histogram: {sql: "ANALYZE TABLE {own} ALL COLUMNS"}

  tidb-row-layout:
    weight: 4
    facts: [unique, not-null]
    except: [doc]
    sql: ["CREATE TABLE {r} ({D}, PRIMARY KEY ({c}) {v})", "INSERT INTO {r} {rows}"]
    variants: [CLUSTERED, NONCLUSTERED]
  tidb-scattered-rows:
    sql: ["CREATE TABLE {r} ({D}) SHARD_ROW_ID_BITS = 4", "INSERT INTO {r} {rows}"]
