# Written from TiDB's documentation and source. It has never been run on TiDB.
inherits: mysql

server:
  container:
    image: pingcap/tidb:v8.5.5
    port: 4000
    # Its root has no password.
    env: {MYSQL_ROOT_PASSWORD: ""}
    run: /tidb-server --store=unistore

guard:
  # It refuses READ ONLY, which it would not enforce.
  read-only: []
  writable: []
  forbidden:
    cluster: '^ (import|backup|restore|admin|flashback|recover|plan replayer|set config|traffic|(create|drop) global|(create|alter|drop) placement) '
    sequences: ' setval \('

errors:
  internal:
    # 1105 is also the code of many plain refusals, so the message decides.
    - "^1105 .*(runtime error|interface conversion|Can't find column|should never be called)"
    # No plan; an index that disagrees with its table; a failed assertion.
    - '^(1815|8133|8134|8138|8139|8140|8141) '
  limit: ['^(1116|3636|8175) ']
  unsupported: ['^(1235|8108|8200) ']
  outside-only: ["^1105 .*(do(es)? not support|doesn't support|[Uu]nsupported)"]
  physical:
    - '^(1055|1140|3029|3065|8123) '
    - '^(1176|1735|1747) '
    - "^1054 Unknown column '(\\w+\\.)?(_tidb)?_rowid'"

literals:
  # It has no utf32, so a control character is given by its one or two bytes of UTF-8 (49664 is 0xC200).
  character: char({0} + 49664 * ({0} > 127) USING utf8mb4)
  refused-characters: [8232, 8233, 65534, 65535]

# It takes these variables and ignores them.
settings:
  small-join-buffer: {chance: 0}
  estimated-ranges: {chance: 0}
  cheap-lookups: {chance: 0}
  temporary-tables: {chance: 0}
  small-chunks: {chance: 0.1, sql: "SET tidb_init_chunk_size = 1, tidb_max_chunk_size = 32"}

# Its list of blocked rules holds for the whole cluster, so only a session's variables are used.
switches:
  enabled:
    disable: SET {name} = OFF
    enable: SET {name} = DEFAULT
    names:
      - tidb_enable_null_aware_anti_join
      - tidb_opt_insubq_to_join_and_agg
      - tidb_enable_index_merge
      - tidb_enable_pipelined_window_function
      - tidb_enable_outer_join_reorder
      - tidb_enable_vectorized_expression
  disabled:
    disable: SET {name} = ON
    enable: SET {name} = DEFAULT
    names: [tidb_opt_derive_topn, tidb_opt_force_inline_cte, tidb_opt_distinct_agg_push_down, tidb_opt_agg_push_down]
