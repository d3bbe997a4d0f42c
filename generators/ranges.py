#!/usr/bin/env python3
"""Range queries and predicates around the round's own values: the line protocol at its smallest.

    eqgen --generator generators/ranges.py --predicates generators/ranges.py
"""
import json
import random
import sys


def condition(table, dice):
    index = dice.randrange(len(table["columns"]))
    name = table["columns"][index]["name"]
    values = [row[index] for row in table["rows"] if row[index] != "NULL"]
    if not values:
        return f"{name} IS NULL"
    return f"{name} {dice.choice(['<', '<=', '=', '<>', '>='])} {dice.choice(values)}"


def query(table, dice):
    link = dice.choice(["AND", "OR"])
    return f"SELECT * FROM {table['name']} WHERE {condition(table, dice)} {link} {condition(table, dice)}"


sys.stdin.reconfigure(encoding="utf-8")
sys.stdout.reconfigure(encoding="utf-8")
for line in sys.stdin:
    request = json.loads(line)
    dice = random.Random(request["seed"])
    make = query if request["want"] == "queries" else condition
    for _ in range(request["limit"]):
        print(make(dice.choice(request["tables"]), dice))
    print("end", flush=True)
