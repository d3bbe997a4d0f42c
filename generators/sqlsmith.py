#!/usr/bin/env python3
"""Queries from sqlsmith (Debian's package of that name), for PostgreSQL.

    eqgen --dialect postgres --url URL --generator 'generators/sqlsmith.py postgresql://USER@HOST:PORT/DB'

sqlsmith writes queries over every table that it can see, so the round's tables are made, empty, in
a database of this process's own. That takes psql and a role that may create databases; a password
goes in PGPASSWORD or ~/.pgpass. sqlsmith only prints its statements; eqgen runs them.
"""
import itertools
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import urllib.parse

DRAWS_PER_QUERY = 15
# Samples have no single answer, eqgen refuses the server's own functions, and sqlsmith mistypes
# polymorphic values.
HOPELESS = re.compile(r"tablesample|\.\"?_?pg_|\bas any(?!\b)|multirange")


def is_worth_running(statement):
    return re.match(r"(select|with)\b", statement, re.IGNORECASE) and not HOPELESS.search(statement)


def run(command, text=""):
    done = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=False)
    if done.returncode != 0:
        sys.exit(f"{command[0]} failed: {' '.join(done.stderr.split())}")
    return done.stdout


def psql(target, statements):
    run(["psql", "--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1", target], ";\n".join(statements))


def serve(scratch):
    for line in sys.stdin:
        request = json.loads(line)
        tables = [table["create"] for table in request["tables"]]
        psql(scratch, ["DROP SCHEMA public CASCADE", "CREATE SCHEMA public"] + tables)
        output = run(["sqlsmith", f"--target={scratch}", "--dry-run", "--exclude-catalog",
                      f"--seed={request['seed']}", f"--max-queries={DRAWS_PER_QUERY * request['limit']}"])
        statements = (" ".join(statement.split()) for statement in output.split(";\n"))
        for query in itertools.islice(filter(is_worth_running, statements), request["limit"]):
            print(re.sub(r"\bpublic\.", "", query))
        print("end", flush=True)


def main():
    missing = [program for program in ("sqlsmith", "psql") if shutil.which(program) is None]
    if missing or len(sys.argv) != 2:
        print(f"{missing[0]} is not on the PATH" if missing else "give a postgresql:// URL", file=sys.stderr)
        sys.exit(127)
    sys.stdin.reconfigure(encoding="utf-8")
    sys.stdout.reconfigure(encoding="utf-8")
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    server = sys.argv[1]
    name = "eqgen_sqlsmith_" + os.urandom(8).hex()
    psql(server, [f"CREATE DATABASE {name}"])
    try:
        serve(urllib.parse.urlsplit(server)._replace(path="/" + name).geturl())
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        psql(server, [f"DROP DATABASE {name} WITH (FORCE)"])


main()
