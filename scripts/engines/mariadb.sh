# shellcheck shell=bash disable=SC2154,SC2034
# MariaDB, for scripts/engine. It is run as MySQL is.
# shellcheck source=/dev/null
source "$here/engines/mysql.sh"

server_options+=(--debug-no-sync --character-set-server=utf8mb4)

# Unlike mariadb-server, the core packages set up no system service.
install_programs() {
  command -v mariadb-install-db >/dev/null || from_debian mariadb-server-core mariadb-client-core
}

initialize() {
  need mariadb-install-db
  make_folder
  (cd "$dir" && "${as_owner[@]}" mariadb-install-db "${server_options[@]}" --skip-test-db --skip-name-resolve 2>&1)
}

serve() {
  need mariadbd
  listen mariadbd
}
