writes:
  file: []
  routines:
    vacuum: {weight: 0, reason: VACUUM is experimental}

builders:
  generated-table: {variants: [VIRTUAL]}
  sqlite-clustered-key: {weight: 0, reason: WITHOUT ROWID is experimental and takes no index}
  sqlite-writable-view: {weight: 0, reason: it has no INSTEAD OF triggers}
