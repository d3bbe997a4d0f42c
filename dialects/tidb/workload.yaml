lacks: [subquery-in-join-condition]

chances:
  lateral: 0

clauses:
  intersect-all: {weight: 0, reason: it has no INTERSECT ALL}
  except-all: {weight: 0, reason: it has no EXCEPT ALL}
