lacks: [nested-group-key, limited-in, constant-window-key, unordered-rank, ordered-rollup]

chances:
  lateral: 0

functions:
  member-of: {weight: 0, reason: it has no MEMBER OF}
