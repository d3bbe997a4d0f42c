writes:
  statements:
    insert: {returning: true}
    delete: {returning: true}
    replace: {returning: true}
  routines:
    two-writers:
      weight: 0.5
      sql: [SET innodb_lock_wait_timeout = 0, SET TRANSACTION ISOLATION LEVEL SERIALIZABLE, BEGIN]
