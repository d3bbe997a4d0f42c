# What every dialect starts from. docs/dialects.md explains the keys.
limits:
  queries: 200
  timeout-seconds: 2
  result-rows: 10000
  # The weight of each object depth, from 1. Most reported bugs needed one or two rewrites.
  depths: [45, 35, 15, 5]
  # Each further mention of a source doubles the expanded plan.
  nodes: 7
  many-rows: [70, 130, 300]

errors:
  # How a build says that it does not have some syntax or function. Only `replay` asks.
  missing-feature: ['(?i)syntax error|(unknown|no such) (function|collation)|function .* (does not exist|not found)']

literals:
  real: "{0}"
  blob: "x'{0}'"
  blob-byte: "{0}"
  character: "chr({0})"

# What no user's statement may do, on any engine. A dialect adds its own by name.
guard:
  forbidden:
    namespaces: '^ (use|attach|detach|(create|drop|alter) (or replace )?(schema|database)) | set schema | search_path '
    server: '^ (grant|revoke|shutdown|kill|system|install|load|copy|alter system|set (global|persist\w*)|(create|drop|alter) (user|role|server|tablespace)) '
    escaped-names: ' u & '
  # All that a user's SQL may hold on a server where no sandbox can be made, beside the dialect's own settings.
  plain:
    queries: '^ (select|with|values|table|\() '
    writes: '^ (insert|update|delete|merge|replace into|truncate) '
    definitions: '^ (create (or replace )?(temp |temporary |unlogged |unique |materialized |recursive )?|alter |drop (materialized )?)(table|view|index|type|domain|sequence) (?!all )'
    transactions: '^ (begin|start transaction|commit|rollback|(release )?savepoint \w+|rollback to (savepoint )?\w+) $'
    statistics: '^ analyze (table )?(?!verbose )\w+ '
  # What could reach a file outside the scratch folder, on an embedded engine. A string is 'local' or 'other'.
  files:
    statements:
      attach: ^ attach (?!(or replace )?(database )?(if not exists )?'local' (as |\( |$))
      vacuum: ^ vacuum .*\binto (?!'local' $)
      copy: ^ copy (?!from database ).* (to|from) (?!'local' (\( |\w|$))
      export: ^ (export|import) database (?!(\S+ to )?'local' (\( |$))
      extensions: ^ ((force )?install|update extensions|create (or replace )?persistent secret|connect)\b|^ load (?!\w+ $)
      settings: >-
        ^ (set|pragma) (\w+ (\. )?)?(\[ )?(?!search_path)\w*(directory|directories|_path|_paths|profil\w+_output|logging_output|logging_storage|import_database)
        (?!(=|to) 'local' $)(?!$)
      backups: ^ (backup|restore|script|runscript|perform (export|import)|set table .* source)\b
      host-code: ^ (execute immediate|create (or replace )?(force )?(alias|aggregate|linked table|text table)|create .* (external name|language java|for each row (as|call)))\b
    anywhere:
      functions: >-
        (?<!\btable|\bexists|\binto|\breferences|\bon) (\[ )?(load_extension|writefile|readfile|edit|fts3_tokenizer|fsdir|zipfile|enable_logging|enable_profiling|csvwrite|csvread|file_write|file_read|link_schema|syscs_(export|import|backup)\w*)
        (\] )?\(
      modules: \b(from|join) (\[ )?fsdir |\busing '\w+' \(
      readers: >-
        \b(read_(csv|json|ndjson|parquet|text|blob|duckdb|xlsx)\w*|parquet_(scan|\w*metadata|schema)|sniff_csv)
        \( (?!('local'|\[ 'local'( , 'local')* \]) [,)])
      file-names: \bcopy .* to '\w+' .*\b(filename_pattern|file_extension) (?!'local' [,)])

# What leaves a query from outside with no single answer. A pattern under `varying` must match a whole word
# or string; one under `clock` is looked for in the whole statement.
unstable:
  varying:
    - 'random\w*|rand|\w*uuid\w*(?<!c_uuid)(?<!^uuid)|setseed|nextval|currval|\w*sample|\w*grade_up'
    - "'now'|now|today|current_\\w+|local(time|timestamp)|\\w+_timestamp(?<!make_timestamp|to_timestamp)|get_current_\\w+|unixepoch"
    - '_?rowid_?|oid|ctid|last_insert_rowid|(total_)?changes|indexed|positional'
    - 'information_schema|pg_\w+|sqlite_\w+|pragma_\w+|duckdb_\w+|dbstat|describe|summarize|stats|\w+_plan'
  clock:
    - "(?i)'now'|\\bnow ?\\(|\\b(current_|local)time(stamp)?\\b(?!')|clock_timestamp"
    - '(?i)\b(unixepoch|julianday|datetime|time) ?\( ?\)'
  order-sensitive: [group_concat, string_agg, listagg, array_agg, list, json_group_array, json_group_object,
                    first, last, any_value, arbitrary, arg_min, arg_max, min_by, max_by, mode, histogram,
                    approx_quantile, reservoir_quantile, approx_top_k, product, corr, covar_pop, covar_samp,
                    stddev, stddev_pop, stddev_samp, variance, var_pop, var_samp, skewness, kurtosis, kurtosis_pop,
                    entropy, mad, sem, argmin, argmax, arg_min_null, arg_max_null, geomean, geometric_mean, weighted_avg,
                    regr_avgx, regr_avgy, regr_intercept, regr_r2, regr_slope, regr_sxx, regr_sxy, regr_syy,
                    jsonb_group_array, jsonb_group_object]
  summing: [sum, avg, total, mean, fsum, favg]
  aggregates: [count, count_if, min, max, bool_and, bool_or, every, bit_and, bit_or, bit_xor, median,
               quantile_disc, quantile_cont, approx_count_distinct]
