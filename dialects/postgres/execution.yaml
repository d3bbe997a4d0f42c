chances: {switch-off: 0.3}

tables:
  series: SELECT {values} FROM generate_series(0, {last}) AS s(i)
  numbered-text: repeat('x', {length}) || {0}

execution:
  big-tables:
    share: 0.025
    queries: 25
    # A page, an index of two and three levels, and more than the least work_mem holds.
    sizes: [226, 1000, 3000, 3000, 8192, 30000, 65535]
    periods: [128, 226, 1000]
    # A value past 2 kB is compressed, or goes to the TOAST table.
    lengths: [1, 1, 20, 126, 500, 2100]
    computed:
      date: DATE '1999-12-31' + {0} % 40000
      ts: TIMESTAMP '1999-12-31 23:59:59' + {0} * INTERVAL '1 second'
      list: ["ARRAY[{0}, {0} % 7]", "array_fill({0}, ARRAY[1 + {0} % {5 | 700}])"]
      range: int4range({0}, {0} + {1 | 50})
      json: jsonb_build_object('a', {0} % 100)

  # Starting workers or compiling costs a query on a small table thirty times its own time, so those modes are rare there.
  modes:
    parallel:
      weight: 0.2
      big-weight: 6
      sql:
        - SET max_parallel_workers_per_gather = 2
        - SET parallel_setup_cost = 0
        - SET parallel_tuple_cost = 0
        - SET min_parallel_table_scan_size = 0
        - SET min_parallel_index_scan_size = 0
        - "{SET parallel_leader_participation = off | }"
    forced-parallel: {weight: 0.05, big-weight: 0.3, sql: [SET max_parallel_workers_per_gather = 1, SET debug_parallel_query = on]}
    jit: {weight: 0.05, big-weight: 0.5, sql: [SET jit = on, SET jit_above_cost = 0, "{SET jit_inline_above_cost = 0 | }"]}
    little-memory: {big-weight: 6, sql: [SET work_mem = '64kB', SET hash_mem_multiplier = 1]}
    costs:
      weight: 3
      sql: SET {{cpu_tuple_cost | cpu_operator_cost | cpu_index_tuple_cost | seq_page_cost} = {0 | 100} | effective_cache_size = 1}
    statistics: {weight: 0.3, big-weight: 2, before: "SET default_statistics_target = {1 | 1000}"}

  parameters:
    share: 0.5
    markers: ${n}
    casts: {int: "CAST({0} AS INTEGER)", text: "CAST({0} AS TEXT)", date: "CAST({0} AS DATE)", timestamp: "CAST({0} AS TIMESTAMP)"}
    sql:
      - DEALLOCATE ALL
      - SET plan_cache_mode = {force_generic_plan | force_generic_plan | auto}
      - PREPARE q AS {query}
      - "-- [may-fail]"
      - EXECUTE q({others})
      - "-- [may-fail]"
      - "{CREATE OR REPLACE VIEW eqgen_other AS SELECT 1 | DISCARD PLANS | SELECT 1 | SELECT 1}"
      - EXECUTE q({values})

builders:
  postgres-vacuum: {big-weight: 3}
  postgres-hash-index: {big-weight: 0.5}
  postgres-brin-index: {big-weight: 2}
  postgres-spgist-index: {big-weight: 1}
  postgres-gist-index: {big-weight: 1}
  postgres-gin-index: {big-weight: 2}
  postgres-covering-index: {big-weight: 1}
  postgres-range-partition: {big-weight: 1}
  postgres-hash-partition: {big-weight: 3}
  postgres-table-storage: {big-weight: 0.5}
