"""A bot to start from, which needs only Python's standard library. docs/processes.md has the protocol.

Try it with:

    ./colony run duel --policy 'red=exec:python3 examples/policies/starter.py' --replay duel.html

Standard output is for the answers alone. To debug, use print(..., file=sys.stderr), or a "note".
"""

import json
import math
import sys
from typing import Any

Json = dict[str, Any]

FIGHT_DISTANCE = 60


def decide(cell: Json, others: dict[int, Json], bases: dict[int, Json], world: Json) -> Json:
    """Returns what one cell does. With no "do", it carries on as before."""
    enemy = others.get(cell["nearestEnemy"])
    base = bases.get(cell["seat"] or cell["nearestFreeBase"])
    if cell["canEat"]:
        return {"do": "eat"}
    if enemy and distance(cell, enemy) < FIGHT_DISTANCE:
        return {"do": "attack", "target": enemy["id"], "note": "fighting", "lines": [[enemy["x"], enemy["y"]]]}
    if base:
        return {"do": "walkTo", "base": base["id"], "arrival": base["radius"] / 2}
    if enemy:
        return {"do": "attack", "target": enemy["id"], "note": "no free seat"}
    return {"do": "walkTo", "x": world["width"] / 2, "y": world["height"] / 2, "arrival": 100}


def distance(a: Json, b: Json) -> float:
    return math.hypot(a["x"] - b["x"], a["y"] - b["y"])


def send(message: Json) -> None:
    print(json.dumps(message), flush=True)


def main() -> None:
    world = json.loads(sys.stdin.readline())
    send({"protocol": 1, "every": 4})  # Deciding in every fourth tick makes a game much quicker.
    for line in sys.stdin:
        seen = json.loads(line)
        others = {other["id"]: other for other in seen["others"]}
        bases = {base["id"]: base for base in seen["bases"]}
        awake = [cell for cell in seen["cells"] if not cell["isResting"]]
        send(
            {
                "tick": seen["tick"],
                "cells": [{"id": cell["id"], **decide(cell, others, bases, world)} for cell in awake],
            }
        )


if __name__ == "__main__":
    main()
