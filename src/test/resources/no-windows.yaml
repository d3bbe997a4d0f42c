# SQLite 3.28.0 crashes on many windows, and each crash costs a new process.
chances: {window: 0}
