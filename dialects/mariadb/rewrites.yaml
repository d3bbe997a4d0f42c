rewrites: {share: 0.15, defining: 1, float: "CAST({0} AS DOUBLE)"}

identities:
  exists: {weight: 0, reason: a derived table cannot refer to an outer row}
  in-subquery: {weight: 0, reason: a common table cannot refer to an outer row}
