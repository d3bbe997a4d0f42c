inherits: mysql

baseline: {version: 10.11.19, others: [TiDB]}

connection:
  init:
    - SET NAMES utf8mb4 COLLATE utf8mb4_nopad_bin
    - >-
      SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,PIPES_AS_CONCAT',
      time_zone = '+00:00', max_sort_length = 8192, group_concat_max_len = 65536
    - SET optimizer_search_depth = 4

server:
  create: CREATE DATABASE {ns} COLLATE utf8mb4_nopad_bin
  container:
    image: mariadb:10.11.19
    env: {MARIADB_INITDB_SKIP_TZINFO: 1}
    run: docker-entrypoint.sh mariadbd --debug-no-sync --innodb-flush-log-at-trx-commit=0 --innodb-doublewrite=0

guard:
  forbidden:
    sequences: ' setval \('

errors:
  timeout: ['^(1317|1969) ']

literals:
  # Its views keep CHAR's USING, and its LPAD would take the collation of the padding.
  character: char(ord(CONVERT(char({0} USING utf32) USING utf8mb4)) USING utf8mb4)

types:
  txt: {sql: VARCHAR(40) COLLATE utf8mb4_nopad_bin}
  nocase: {sql: VARCHAR(40) COLLATE utf8mb4_unicode_ci}
  doc: {sql: TEXT(100) COLLATE utf8mb4_nopad_bin}
  enum: {sql: "ENUM('elm', 'fir', 'oak') COLLATE utf8mb4_nopad_bin"}

settings:
  hashed-joins: {chance: 0.12, sql: "SET join_cache_level = {0 | 4 | 8}"}
  temporary-tables: {chance: 0.06, sql: "SET {big_tables | sql_buffer_result} = 1"}
  lists-as-tables: {chance: 0.06, sql: SET in_predicate_conversion_threshold = 2}

switches:
  enabled:
    names:
      - split_materialized
      - table_elimination
      - rowid_filter
      - index_merge
      - index_condition_pushdown
      - extended_keys
      - orderby_uses_equalities
      - subquery_cache
      - partial_match_rowid_merge
      - exists_to_in
      - loosescan
      - firstmatch
      - condition_pushdown_from_having
      - condition_pushdown_for_subquery
      - condition_pushdown_for_derived
      - derived_with_keys
      - outer_join_with_cache
      - materialization
      - semijoin
      - derived_merge
  disabled:
    names: [not_null_range_scan, mrr]

mutation:
  # A derived table takes no list of column names.
  relation: "(WITH m ({C}) AS ({q}) SELECT * FROM m) AS {a}"
  refused:
    # If the other trigger is missing, the error has the number 4031. On MySQL that means an idle time-out, so the driver hangs up.
    trigger-order: ' for each row (follows|precedes) '
