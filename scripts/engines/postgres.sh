# shellcheck shell=bash disable=SC2154,SC2034
# PostgreSQL, for scripts/engine.

# SIGTERM would wait for every client to leave.
stop_signal=INT

# It refuses to run as root.
as_owner=()
[ "$(id -u)" != 0 ] || as_owner=(setpriv --reuid=nobody --regid="$(id -g nobody)" --clear-groups)

install_programs() {
  [ -x "$programs/bin/postgres" ] || from_conda_forge 'postgresql=18'
}

initialize() {
  need initdb
  [ "$(id -u)" != 0 ] || chown nobody "$dir"
  (cd "$dir" && "${as_owner[@]}" initdb -D "$dir/data" -U postgres -A trust -E UTF8 --locale=C --no-sync 2>&1)
}

serve() {
  need postgres
  cd "$dir" || exit
  launch "${as_owner[@]}" postgres -D "$dir/data" -p "$port" -c listen_addresses=127.0.0.1 \
    -c unix_socket_directories= -c fsync=off -c synchronous_commit=off -c full_page_writes=off \
    -c log_min_error_statement=panic -c log_min_messages=log
}

ready() {
  pg_isready -h 127.0.0.1 -p "$port"
}

prepare() {
  psql -h 127.0.0.1 -p "$port" -U postgres -c 'CREATE ROLE eqgen LOGIN CREATEDB CREATEROLE' -c 'CREATE DATABASE eqgen OWNER eqgen'
}

url() {
  echo "jdbc:postgresql://127.0.0.1:$port/eqgen?user=eqgen"
}
