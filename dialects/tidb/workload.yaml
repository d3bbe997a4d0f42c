lacks: [subquery-in-join-condition, nested-group-key, constant-window-key]

chances:
  lateral: 0

clauses:
  intersect-all: {weight: 0, reason: it has no INTERSECT ALL}
  except-all: {weight: 0, reason: it has no EXCEPT ALL}
