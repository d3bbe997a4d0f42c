clauses:
  rollup: {weight: 0, reason: it has no ROLLUP}

functions:
  # It refuses arguments such as bytes and enums.
  least: {flags: fails}
  member-of: {weight: 0, reason: it has no MEMBER OF}
  interval: {weight: 0, reason: it has no INTERVAL function}

windows:
  relative-rank: {sql: percent_rank()}
  nth-value: {weight: 0, reason: it has no NTH_VALUE}

subqueries:
  quantified: {weight: 0, reason: it has no ANY or ALL}
