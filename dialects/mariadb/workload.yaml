chances:
  lateral: 0

functions:
  member-of: {weight: 0, reason: it has no MEMBER OF}
  int-to-text: {sql: "concat({0} % 1000000000)"}
  enum-to-text: {sql: "concat({0})"}
  date-to-text: {sql: "concat({0})"}
