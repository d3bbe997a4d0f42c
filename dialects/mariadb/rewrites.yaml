rewrites: {share: 0.15}

identities:
  exists: {weight: 0, reason: a derived table cannot refer to an outer row}
  in-subquery: {weight: 0, reason: a common table cannot refer to an outer row}
