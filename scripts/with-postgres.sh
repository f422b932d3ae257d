#!/usr/bin/env bash
# Runs a command with TEST_DATABASE_URL pointing at a throwaway PostgreSQL cluster. It needs Debian's postgresql.
# With Debian's pgbouncer too, TEST_POOLER_URL leads to the same cluster through that, in transaction mode.
set -euo pipefail

bin=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)
[ -x "$bin/initdb" ] || { echo 'PostgreSQL is missing: apt-get install postgresql' >&2; exit 1; }
folder=$(mktemp -d)
free_port() { node -e "const s = net.createServer().listen(0, '127.0.0.1', () => { console.log(String(s.address().port)); s.close(); })"; }
port=$(free_port)

# PostgreSQL refuses to run as root.
as_owner() { if [ "$(id -u)" = 0 ]; then (cd / && runuser -u postgres -- "$@"); else "$@"; fi; }
if [ "$(id -u)" = 0 ]; then chown postgres "$folder"; fi
stop() {
  if [ -f "$folder/pooler.pid" ]; then kill "$(cat "$folder/pooler.pid")"; fi
  as_owner "$bin/pg_ctl" -D "$folder/data" -m immediate stop >/dev/null
  rm -rf "$folder"
}
trap stop EXIT

as_owner "$bin/initdb" -D "$folder/data" -U arcade -A trust -E UTF8 --no-locale --no-sync >/dev/null
# It offers TLS with a self-signed certificate, as many a school's does.
as_owner openssl req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=localhost -addext subjectAltName=DNS:localhost \
  -keyout "$folder/data/server.key" -out "$folder/data/server.crt" 2>/dev/null
as_owner "$bin/pg_ctl" -D "$folder/data" -l "$folder/log" -o "-h 127.0.0.1 -p $port -k $folder -l -N 300" -w start >/dev/null
export TEST_DATABASE_CERTIFICATE="$folder/data/server.crt"

if [ -x /usr/sbin/pgbouncer ]; then
  pooler_port=$(free_port)
  echo '"arcade" ""' >"$folder/users"
  cat >"$folder/pooler.ini" <<SETTINGS
[databases]
* = host=127.0.0.1 port=$port
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = $pooler_port
unix_socket_dir =
auth_type = trust
auth_file = $folder/users
pool_mode = transaction
default_pool_size = 4
server_idle_timeout = 2
pidfile = $folder/pooler.pid
logfile = $folder/pooler.log
SETTINGS
  as_owner /usr/sbin/pgbouncer --daemon --quiet "$folder/pooler.ini"
  export TEST_POOLER_URL="postgres://arcade@127.0.0.1:$pooler_port/postgres"
fi

PATH="$bin:$PATH" TEST_DATABASE_URL="postgres://arcade@127.0.0.1:$port/postgres" "$@"
