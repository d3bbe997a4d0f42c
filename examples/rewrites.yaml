# Two rewrites of our own. Try one: eqgen --config examples/rewrites.yaml --sweep sign-split
builders:
  # A query: it becomes a view. Further builders are stacked on each part.
  sign-split:
    weight: 2
    kinds: [int]
    parts:
      negative: SELECT {C} FROM {source} WHERE {c} < 0
      others: SELECT {C} FROM {source} WHERE {c} >= 0 OR {c} IS NULL
    sql: SELECT {C} FROM {negative} UNION ALL SELECT {C} FROM {others}

  # A new kind of object: any statements that leave the rows under the name {r}.
  renamed-table:
    sql:
      - CREATE TABLE {x} ({D})
      - INSERT INTO {x} {rows}
      - ALTER TABLE {x} RENAME TO {r}
