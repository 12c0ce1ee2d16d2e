"""Asks `tinwar arena` for matches between the computer's players."""

import json
import subprocess
from collections import Counter

GAMES = ["toy-soldiers", "army-guy", "small-wars", "ringmail"]
# The fitting uses the random tables with seeds below this, and the measurements those from it on.
UNSEEN = 1000


def bot(name):
    return {"bot": name}


def bout(table, opponent, battles, first_seed=0):
    """The table is a built-in's id, a name such as army-guy:even:12, or a scenario's text."""
    return {"table": table, "opponent": opponent, "seeds": {"start": first_seed, "end": first_seed + battles}}


def total(scores):
    whole = Counter()
    for score in scores:
        for key, amount in score.items():
            whole[key] += amount
    return whole


def share(score):
    """Of the decided battles."""
    return score["wins"] / max(score["battles"] - score["draws"], 1)


class Arena:
    def __init__(self, tinwar):
        self.tinwar = tinwar
        self.process = subprocess.Popen([tinwar, "arena"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def play(self, players, bouts):
        """For each player, his score in each bout. He takes the sides in turn."""
        print(json.dumps({"players": players, "bouts": bouts}), file=self.process.stdin, flush=True)
        reply = self.process.stdout.readline()
        if not reply:
            raise SystemExit("The arena stopped.")
        return json.loads(reply)

    def score(self, player, bouts):
        return total(self.play([player], bouts)[0])

    def text(self, table):
        """A random table as a scenario."""
        return subprocess.check_output([self.tinwar, "arena", "--table", table], text=True)

    def built_ins(self, game):
        listed = json.loads(subprocess.check_output([self.tinwar, "scenarios", "--json"]))
        return [it["id"] for it in listed if it["rulebook"] == game]
