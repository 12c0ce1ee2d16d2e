"""Scenarios with any number of figures, buildings and corners, for timing."""

import math
import random
from typing import NamedTuple


class Game(NamedTuple):
    measure: str
    depth: float
    frontage: float
    objective: str
    # Each is a unit, and they repeat along the line.
    units: list[dict[str, int]]


GAMES = {
    "army-guy": Game("in", 36, 8, "last-man", [{"rifleman": 4, "heavy-gunner": 1}]),
    "ringmail": Game("in", 72, 8, "rout", [{kind: 5} for kind in ("infantry", "cavalry", "infantry", "archer")]),
    "small-wars": Game("in", 48, 11, "half-losses", [{"infantry": 8}]),
    "toy-soldiers": Game("cm", 90, 20, "last-man", [{"rifleman": 5}]),
}


def buildings(count: int, corners: int, width: float, depth: float) -> list[dict]:
    """Round ones, in rough rows across the middle two fifths of the table."""
    columns = max(1, round(math.sqrt(count * width / (depth * 0.4))))
    across, along = width / columns, depth * 0.4 / math.ceil(count / columns)
    radius, dice = min(across, along) * 0.27, random.Random(1)

    def building(nth: int) -> dict:
        x = (nth % columns + 0.5 + dice.uniform(-0.12, 0.12)) * across
        y = (nth // columns + 0.5 + dice.uniform(-0.12, 0.12)) * along + depth * 0.3
        angles = (corner * math.tau / corners for corner in range(corners))
        return {"kind": "building", "polygon": [[x + radius * math.cos(it), y + radius * math.sin(it)] for it in angles]}

    return [building(nth) for nth in range(count)]


def scenario(rulebook: str, figures: int = 30, pieces: int = 10, corners: int = 4, scale: float = 1) -> dict:
    """Two equal armies in up to four lines, on a table that is wide enough for them. It is `scale` times the usual size."""
    game = GAMES[rulebook]
    count = max(1, figures // 2 // sum(game.units[0].values()))
    in_line = count if count <= 25 else math.ceil(count / 4)
    depth = game.depth * scale
    width = max((in_line + 2) * game.frontage, depth * 4 / 3)

    def unit(nth: int, edge: str) -> dict:
        x, y = width / 2 + (nth % in_line - in_line / 2 + 0.5) * game.frontage, depth * (0.04 + 0.055 * (nth // in_line))
        men = game.units[nth % len(game.units)]
        if rulebook == "army-guy" and nth == 0 and count > 3:
            # AG-1: so many men must have an officer.
            men = men | {"rifleman": 3, "officer": 1}
        return {"name": f"Unit {nth + 1}", "figures": men, "at": [x, y] if edge == "south" else [width - x, depth - y]}

    return {
        "format": 1,
        "name": "A large table",
        "rulebook": rulebook,
        "turn_limit": 12,
        "table": {"unit": game.measure, "width": width, "depth": depth},
        "objective": {"kind": game.objective},
        "terrain": buildings(pieces, corners, width, depth),
        "side": [{"name": edge, "edge": edge, "unit": [unit(nth, edge) for nth in range(count)]} for edge in ("south", "north")],
    }
