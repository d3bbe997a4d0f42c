clauses:
  rollup: {weight: 0, reason: it has no ROLLUP}

functions:
  # It refuses arguments such as bytes and enums.
  least: {type: int int -> int, flags: fails}
  member-of: {weight: 0, reason: it has no MEMBER OF}
  interval: {weight: 0, reason: it has no INTERVAL function}

aggregates:
  # They take no OVER.
  bit-aggregate: {flags: plain}

windows:
  relative-rank: {sql: percent_rank()}
  nth-value: {weight: 0, reason: it has no NTH_VALUE}

subqueries:
  quantified: {weight: 0, reason: it has no ANY or ALL}
