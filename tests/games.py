"""Games for tests, written in the notation."""

import re

import pytest

from catan_wonders import referee
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.lines import split
from catan_wonders.kit.names import find_seat
from catan_wonders.notation.reading import read_entry
from catan_wonders.notation.writing import Line
from catan_wonders.report.position_json import position
from catan_wonders.rules import erecting
from catan_wonders.text.standing import told
from catan_wonders.timeline.game import Game
from catan_wonders.wonders import WONDERS

PLAYERS = "players Anna Ben Cleo Dirk\n"

BASE = """
row brick4 wool11 wood3
row grain9 ore5 wood10 wool8
row wood6 grain2 desert ore11 brick9
row wool10 brick8 grain4 wood5
row ore3 grain6 wool12
harbour A1.nw any
harbour A2.ne grain
harbour B4.ne ore
harbour C5.e any
harbour D4.se wool
harbour E2.se any
harbour E1.sw any
harbour D1.w brick
harbour B1.w wood
"""

# A main island with three harbours, an island in the north-east (A6, B7), an islet (D7) and fog (D5, D6).
ISLES = """
row     grain3 wood10 ore5 sea sea wool8
row wool11 desert brick4 wood6 sea sea gold4
row     wood3 ore9 grain8 sea sea sea
row brick12 wool5 grain sea fog fog ore2
harbour A1.nw any
harbour B4.e wool
harbour D1.sw ore
"""
NAMES = ("Anna", "Ben", "Cleo", "Dirk", "Eva", "Finn")
WONDER_PRICE = "2 wool grain 2 brick 2 ore"


def new_table(entries="", players=4, board=ISLES, **settings):
    """A game from its first set-up settlement on. Settings are written `island_bonus=2`, `hands="on"`."""
    table = Table(f"catan-wonders 2\nplayers {' '.join(NAMES[:players])}\n{_set_lines(settings)}{board}")
    table.play(entries)
    return table


def matched(entries="", **options):
    """A game that starts by matching the table."""
    return new_table(entries, setup="free", **options)


def table_on(board, entries="", players="Anna:red Ben:blue", **settings):
    """The same on a built-in board, by its name."""
    table = Table(f"catan-wonders 2\nplayers {players}\nboard {board}\n{_set_lines(settings)}")
    table.play(entries)
    return table


def matched_on(board, entries, **options):
    return table_on(board, entries, setup="free", **options)


def _set_lines(settings):
    return "".join(f"set {name.replace('_', '-')} {value}\n" for name, value in settings.items())


class Table:
    """A game that takes more lines, and answers in the terms of `replay --json`."""

    def __init__(self, text):
        self.game = Game.read(text.splitlines())

    @property
    def state(self):
        return self.game.state

    @property
    def json(self):
        return position(self.state, 0).model_dump(mode="json")

    def play(self, *lines):
        """Returns what the table is told after the last entry. One string may hold several, with `; ` between."""
        row = None
        for text in filter(str.strip, re.split("; |\n", "\n".join(lines))):
            row = self.game.add(Line(read_entry(split(text).words, self.state)))
        return " ".join(told(row.state, row.line.entry, row.call)) if row else ""

    def refusal(self, line):
        with pytest.raises(Problem) as refused:
            self.play(line)
        return refused.value

    def why_not(self, line):
        """The keys of all reasons against an entry, between spaces. The entry is not played."""
        faults = referee.check(self.state, read_entry(split(line).words, self.state))
        return " ".join(fault.note.key for fault in faults)

    def allows(self, line):
        return not self.why_not(line)

    def each(self, field):
        """One field of all players, in seating order."""
        return [player[field] for player in self.json["players"].values()]

    def hand(self, name):
        """Such as `2 wood, 0-1 ore`."""
        bounds = self.json["players"][name]["hand"].items()
        return ", ".join(f"{low}{f'-{high}' * (high > low)} {kind}" for kind, (low, high) in bounds if high)

    @property
    def owed(self):
        """Such as `Ben discard 4, Cleo discard 5`."""
        return ", ".join(" ".join(str(part) for part in step.values() if part) for step in self.json["owed"])

    @property
    def paid(self):
        return self.json["last_roll"]["paid"]

    def sites(self, name, wonder):
        found = erecting.sites(self.state, find_seat(name, self.state.seats), WONDERS[wonder])
        return " ".join(map(self.state.board.name, found))

    def next_turn_of(self, name):
        """Everybody rolls a 2 until that player has."""
        self.play("roll 2")
        while self.json["current"] != name:
            self.play("roll 2")
