# Turso, a rewrite of SQLite in Rust: eqgen --dialect examples/turso --bridge 'node examples/turso/bridge.mjs'
inherits: sqlite

connection:
  reset: RESET
