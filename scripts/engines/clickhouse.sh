# shellcheck shell=bash disable=SC2154,SC2034
# ClickHouse, for scripts/engine. Its makers' chdb package holds the whole engine as a library, with
# the command line of clickhouse-local, and that can open an HTTP port.

chdb_version=3.4.0

library() {
  compgen -G "$programs/node_modules/@chdb/lib-*/libchdb.so" | head -n 1
}

install_programs() {
  library >/dev/null && return
  need npm "install Node.js"
  npm install --prefix "$programs" --ignore-scripts --no-audit --no-fund "chdb@$chdb_version" >&2
  library >/dev/null || fail "chdb $chdb_version has no build for this system"
}

# There are no passwords, so each user is granted only what it needs. `default` runs the launcher's
# own two statements.
initialize() {
  library >/dev/null || fail "ClickHouse is missing: run scripts/engine install $name"
  need python3 "install Python 3, which loads the engine's library"
  need curl "install it"
  local engines=(MergeTree ReplacingMergeTree CollapsingMergeTree Memory Log TinyLog StripeLog Merge Null Set Join)
  cat >"$dir/server.xml" <<XML
<clickhouse>
  <listen_host>127.0.0.1</listen_host>
  <http_port>$port</http_port>
  <send_crash_reports><enabled>false</enabled><send_logical_errors>false</send_logical_errors></send_crash_reports>
  <timezone>UTC</timezone>
  <users_config>server.xml</users_config>
  <profiles>
    <default><fsync_metadata>0</fsync_metadata></default>
  </profiles>
  <users>
    <default>
      <password/>
      <grants>
        <query>GRANT SYSTEM LISTEN ON *.*</query>
        <query>GRANT SELECT ON system.zeros</query>
      </grants>
    </default>
    <eqgen>
      <password/>
      <grants>
        <query>GRANT SHOW, SELECT, INSERT, ALTER, OPTIMIZE, TRUNCATE, DROP ON *.*</query>
        <query>GRANT CREATE DATABASE, CREATE TABLE, CREATE VIEW, CREATE TEMPORARY TABLE, CREATE TEMPORARY VIEW ON *.*</query>
$(printf '        <query>GRANT TABLE ENGINE ON %s</query>\n' "${engines[@]}")
      </grants>
    </eqgen>
  </users>
</clickhouse>
XML
}

# The port is open for as long as the command line runs, so its last query never ends.
serve() {
  cd "$dir" || exit
  launch python3 -c '
import ctypes, os, sys
words = [b"clickhouse", *map(os.fsencode, sys.argv[2:])]
engine = ctypes.CDLL(sys.argv[1])
engine.chdb_query_cmdline.restype = ctypes.c_void_p
engine.chdb_result_error.restype = ctypes.c_char_p
result = engine.chdb_query_cmdline(len(words), (ctypes.c_char_p * (len(words) + 1))(*words, None))
sys.exit(os.fsdecode(engine.chdb_result_error(ctypes.c_void_p(result)) or b"the engine has stopped"))' \
    "$(library)" --config-file="$dir/server.xml" --path="$dir/data" \
    --query='SYSTEM START LISTEN HTTP; SELECT sleepEachRow(1) FROM system.zeros SETTINGS max_block_size = 1 FORMAT Null'
}

ready() {
  curl --fail --noproxy '*' --max-time 5 "http://127.0.0.1:$port/?user=eqgen&query=SELECT+1"
}

url() {
  echo "jdbc:clickhouse://127.0.0.1:$port/default?user=eqgen"
}
