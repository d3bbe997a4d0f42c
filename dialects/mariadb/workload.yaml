lacks: [nested-group-key, limited-in, constant-window-key, unordered-rank, ordered-rollup]

chances:
  lateral: 0
  correlated-from: 0

windows:
  neighbour-or-default: {weight: 0, reason: its LAG and LEAD take no default}

functions:
  member-of: {weight: 0, reason: it has no MEMBER OF}
