"""The work of scripts/bench-pairs. Exits 1 if a witness is false or a Room case goes wrong."""

import argparse
import collections
import json
import os
import pathlib
import resource
import shlex
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time

COMMAND = shlex.split(os.environ.get("EQGEN", "")) or [str(pathlib.Path(__file__).with_name("eqgen"))]
Timing = collections.namedtuple("Timing", "wall cpu")


def eqgen(*arguments):
    def cpu():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    wall, used = time.monotonic(), cpu()
    done = subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, text=True)
    return done, Timing(time.monotonic() - wall, cpu() - used)


def check(pairs, scratch):
    """The checker sees no label, only the schema, the queries and a seed."""
    file = scratch / "pairs.jsonl"
    fields = ("id", "schema", "left", "right", "seed")
    file.write_text("".join(json.dumps({key: pair[key] for key in fields}) + "\n" for pair in pairs))
    done, timing = eqgen("check", "--pairs", file)
    results = [json.loads(line) for line in done.stdout.splitlines()]
    if len(results) != len(pairs):
        sys.exit(done.stderr)
    return results, timing


def answer(database, query, params):
    values = {}
    for name, value in params.items():
        if isinstance(value, list):
            query = query.replace(f"(:{name})", "(" + ", ".join(f":{name}_{i}" for i in range(len(value))) + ")")
            values.update({f"{name}_{i}": item for i, item in enumerate(value)})
        else:
            values[name] = value
    try:
        rows = database.execute(query, values).fetchall()
    except sqlite3.Error:
        return None
    # Python's == agrees with SQL's here: 1 is 1.0, and never '1'.
    return collections.Counter(
        tuple(float(f"{cell:.12g}") if isinstance(cell, float) and not cell.is_integer() else cell for cell in row)
        for row in rows)


def differs(pair, inserts, params):
    """False also if the rows break a constraint."""
    database = sqlite3.connect(":memory:", isolation_level=None)
    try:
        database.executescript("PRAGMA foreign_keys = ON;" + pair["schema"] + "\n;" + "\n".join(inserts))
    except sqlite3.Error:
        return False
    return answer(database, pair["left"], params) != answer(database, pair["right"], params)


def labelled(file, seeds, only, scratch):
    given = [json.loads(line) for line in file.read_text().splitlines() if line.strip()]
    pairs = [{**pair, "seed": seed} for seed in seeds for pair in given if pair["id"].startswith(only)]
    results, timing = check(pairs, scratch)
    names = collections.defaultdict(list)
    cases = []
    for pair, result in zip(pairs, results):
        name = f"{pair['id']} (seed {pair['seed']})"
        names[pair["expect"], result["verdict"]].append(name)
        if result["verdict"] == "different":
            cases.append(result["case"])
            inserts, params = result["witness"], result["params"]
            if not differs(pair, inserts, params):
                names["false"].append(name)
            rows = [i for i, sql in enumerate(inserts) if sql.startswith("INSERT")]
            if any(differs(pair, inserts[:i] + inserts[i + 1:], params) for i in rows):
                names["loose"].append(name)
    print(f"{len(pairs)} checks in {timing.wall:.0f} s ({timing.cpu:.0f} s of CPU); witnesses tried on SQLite {sqlite3.sqlite_version}")
    for expect, verdict in sorted(key for key in names if isinstance(key, tuple)):
        usual = verdict == {"different": "different", "same": "no-difference"}[expect]
        print(f"labelled {expect}, called {verdict}: {len(names[expect, verdict])}", *([] if usual else names[expect, verdict]), sep="\n  ")
    if cases:
        print(f"found in case {statistics.median_low(cases)} in the median, and {max(cases)} at the latest")
    print(f"witnesses that do not differ: {len(names['false'])}", *names["false"], sep="\n  ")
    print(f"witnesses that still differ without one of their rows: {len(names['loose'])}", *names["loose"], sep="\n  ")
    return not names["false"]


def room(folder):
    good = True
    for case in sorted(path for path in folder.iterdir() if path.is_dir()):
        constants = [word for file in case.glob("constants.*") for word in ("--constants", file)]
        done, _ = eqgen("check", "--schema", next(case.glob("schema.*")), case / "left.txt", case / "right.txt", *constants)
        expect, _, name = (case / "expect").read_text().strip().partition(": ")
        right = done.returncode == {"same": 0, "different": 1, "error": 2}[expect] and name in done.stderr
        print("ok   " if right else "WRONG", case.name)
        good &= right
    return good


def speed(scratch):
    """The cases' own time is what a run of 1,000 takes beyond a run of one."""
    used = """CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT NOT NULL, email TEXT UNIQUE, country TEXT{});
        CREATE TABLE orders (id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES customers, total INTEGER NOT NULL, status TEXT);"""
    chain = "".join(
        f"CREATE TABLE t{i} (id INTEGER PRIMARY KEY, name TEXT UNIQUE, up INTEGER NOT NULL {f'REFERENCES t{i - 1}' if i else ''});\n"
        for i in range(198))
    schemas = {
        "2 tables": used.format(""),
        "200 tables": chain + used.format(""),
        "200, all needed by keys": chain + used.format(", up INTEGER NOT NULL REFERENCES t197"),
    }
    queries = ["--left", "SELECT c.name, o.total FROM customers c JOIN orders o ON o.customer_id = c.id WHERE o.total > 100",
               "--right", "SELECT name, total FROM orders, customers WHERE customer_id = customers.id AND total >= 101"]
    for name, schema in schemas.items():
        file = scratch / "schema.sql"
        file.write_text(schema)
        timings = {1: [], 1000: []}
        for seed in range(5):
            for cases, runs in timings.items():
                done, timing = eqgen("check", "--schema", file, *queries, "--cases", cases, "--seed", seed)
                if cases > 1 and done.returncode != 0:
                    sys.exit(done.stdout + done.stderr)
                runs.append(timing)
        one, whole = (Timing(*map(statistics.median, zip(*runs))) for runs in timings.values())
        print(f"{name}: the command {whole.wall:.2f} s ({whole.cpu:.2f} s of CPU), "
              f"its 1,000 cases {whole.wall - one.wall:.2f} s ({whole.cpu - one.cpu:.2f} s of CPU); medians of 5")
    return True


def main():
    parser = argparse.ArgumentParser(prog="scripts/bench-pairs")
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("pairs", nargs="?", type=pathlib.Path, help="a JSON Lines file, or a folder of Room cases")
    what.add_argument("--speed", action="store_true")
    parser.add_argument("--seed", type=int, default=1, help="the first seed")
    parser.add_argument("--seeds", type=int, default=1, help="how many seeds each pair gets")
    parser.add_argument("--only", default="", metavar="PREFIX", help="only the pairs whose id starts so")
    options = parser.parse_args()
    if options.pairs and not options.pairs.exists():
        parser.error(f"there is no {options.pairs}")
    eqgen("check", "--version")  # Builds the jar and its class archive before any clock runs.
    with tempfile.TemporaryDirectory() as scratch:
        if options.speed:
            return speed(pathlib.Path(scratch))
        if options.pairs.is_dir():
            return room(options.pairs)
        return labelled(options.pairs, range(options.seed, options.seed + options.seeds), options.only, pathlib.Path(scratch))


sys.exit(0 if main() else 1)
