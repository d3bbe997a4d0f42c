# shellcheck shell=bash disable=SC2154,SC2034
# MySQL, for scripts/engine.

# A server that takes local clients without a password must not have root's rights.
as_owner=()
[ "$(id -u)" != 0 ] || as_owner=(setpriv --reuid=nobody --regid="$(id -g nobody)" --clear-groups)

# Every table is a new file, so waiting for the disk would be most of a run.
server_options=(--no-defaults --datadir="$dir/data" --tmpdir="$dir" --innodb-flush-method=nosync
  --innodb-flush-log-at-trx-commit=0 --innodb-doublewrite=0 --skip-log-bin --performance-schema=OFF)

install_programs() {
  [ -x "$programs/bin/mysqld" ] || from_conda_forge 'mysql-server=9'
}

# The user eqgen may touch only databases with our prefix, and may make the login of a sandbox.
make_folder() {
  [ "$(id -u)" != 0 ] || chown nobody "$dir"
  cat >"$dir/user.sql" <<'SQL'
CREATE USER IF NOT EXISTS eqgen@'127.0.0.1';
GRANT ALL ON `eqgen\_%`.* TO eqgen@'127.0.0.1' WITH GRANT OPTION;
GRANT CREATE USER ON *.* TO eqgen@'127.0.0.1';
SQL
  chmod a+r "$dir/user.sql"
}

# Queries do crash these servers, and a run goes on only if the server comes back. These are the exit
# codes of a crash: MySQL's own, SIGABRT, SIGBUS, SIGFPE and SIGSEGV. The server ends with this loop.
# shellcheck disable=SC2016
restarting='while setpriv --pdeathsig KILL "$@"; [[ $? =~ ^(2|134|135|136|139)$ ]]; do sleep 0.2; done'

listen() {
  need setpriv "install util-linux"
  cd "$dir" || exit
  ulimit -c 0
  launch "${as_owner[@]}" bash -c "$restarting" restarting "$1" "${server_options[@]}" "${@:2}" --bind-address=127.0.0.1 --port="$port" \
    --socket=socket --skip-name-resolve --init-file="$dir/user.sql"
}

initialize() {
  need mysqld
  # MariaDB's packages install a program of the same name.
  [[ $(mysqld --no-defaults --version) != *MariaDB* ]] ||
    fail "the mysqld on the PATH is MariaDB's: run scripts/engine install mysql"
  make_folder
  (cd "$dir" && "${as_owner[@]}" mysqld "${server_options[@]}" --initialize-insecure 2>&1)
}

serve() {
  need mysqld
  listen mysqld --mysqlx=OFF
}

# The port opens early; the greeting comes only once the server takes clients.
ready() {
  [ "$(timeout 1 head -c 1 <"/dev/tcp/127.0.0.1/$port" | wc -c)" = 1 ]
}

url() {
  echo "jdbc:mysql://127.0.0.1:$port/?user=eqgen&sslMode=DISABLED"
}
