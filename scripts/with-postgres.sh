#!/usr/bin/env bash
# Runs a command with TEST_DATABASE_URL pointing at a throwaway PostgreSQL cluster. It needs Debian's postgresql.
set -euo pipefail

bin=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)
[ -x "$bin/initdb" ] || { echo 'PostgreSQL is missing: apt-get install postgresql' >&2; exit 1; }
folder=$(mktemp -d)
port=$(node -e "const s = net.createServer().listen(0, '127.0.0.1', () => { console.log(String(s.address().port)); s.close(); })")

# PostgreSQL refuses to run as root.
as_owner() { if [ "$(id -u)" = 0 ]; then (cd / && runuser -u postgres -- "$@"); else "$@"; fi; }
if [ "$(id -u)" = 0 ]; then chown postgres "$folder"; fi
trap 'as_owner "$bin/pg_ctl" -D "$folder/data" -m immediate stop >/dev/null; rm -rf "$folder"' EXIT

as_owner "$bin/initdb" -D "$folder/data" -U arcade -A trust -E UTF8 --no-locale --no-sync >/dev/null
as_owner "$bin/pg_ctl" -D "$folder/data" -l "$folder/log" -o "-h 127.0.0.1 -p $port -k $folder" -w start >/dev/null
PATH="$bin:$PATH" TEST_DATABASE_URL="postgres://arcade@127.0.0.1:$port/postgres" "$@"
