"""Puts the referee's notes into words."""

from collections.abc import Callable, Iterable
from typing import Any

from catan_wonders.kit.words import OR, Counted, Text, capitalised, listed
from catan_wonders.model.messages import Note
from catan_wonders.model.state import State, Step
from catan_wonders.text import terms
from catan_wonders.text.rulebook import FEATURES, RULES, SETTINGS, Rule
from catan_wonders.text.sentences import special
from catan_wonders.text.sentences.calls import CALLS
from catan_wonders.text.sentences.refusals import REFUSALS
from catan_wonders.text.sentences.sentence import Sentence
from catan_wonders.text.sentences.wonders import ABOUT_WONDERS

ABOUT_FEATURES = {key: Sentence(*parts) for words in FEATURES.values() for key, parts in words.sentences.items()}
SENTENCES = REFUSALS | CALLS | ABOUT_WONDERS | ABOUT_FEATURES

_DRAW_EACH = Text("draw for the Oracle", "für das Orakel ziehen")
_WARSHIPS = Counted(
    Text("{player} (1 warship)", "{player} (1 Kriegsschiff)"),
    Text("{player} ({n} warships)", "{player} ({n} Kriegsschiffe)"),
)
_MUST = Text("{player} has to {step}", "{player} muss {step}")
_FROM = Text("{n} from {player}", "{n} bei {player}")
_SHIPS = Counted(Text("1 ship", "1 Schiff"), Text("{n} ships", "{n} Schiffe"))
_HEXES = Counted(Text("1 hex", "1 Feld"), Text("{n} hexes", "{n} Felder"))
_UNDER_CHIP = Text(", under the chip", ", unter den Zahlenchip")


def _name(state: State, player: int) -> str:
    return state.seats[player].name


def step_words(step: Step) -> str:
    if step.each:
        return _DRAW_EACH()
    return terms.STEPS[step.name](cards=terms.CARDS(step.amount) if step.amount else terms.SOME_CARDS())


def owed_words(state: State, steps: Iterable[Step]) -> str:
    return listed(_MUST(player=_name(state, step.player), step=step_words(step)) for step in steps)


Filler = Callable[[State, Any], object]

# For each blank of a sentence: the note's value that it comes from, and how. Any other blank is the value itself.
FILLERS: dict[str, tuple[str, Filler]] = {
    "player": ("player", _name),
    "other": ("other", _name),
    "players": ("players", lambda state, players: listed(_name(state, p) for p in players)),
    "either": ("either", lambda state, players: listed((_name(state, p) for p in players), OR)),
    "scores": ("scores", lambda state, scores: ", ".join(f"{_name(state, p)} ({n})" for p, n in scores)),
    "warships": ("scores", lambda state, ships: listed(_WARSHIPS(n, player=_name(state, p)) for p, n in ships)),
    "dues": ("dues", lambda state, dues: listed(_FROM(n=n, player=_name(state, p)) for p, n in dues)),
    "place": ("place", lambda state, place: terms.place(state.board, place)),
    "place_dative": ("place", lambda state, place: terms.place(state.board, place, dative=True)),
    "place_accusative": ("place", lambda state, hex: terms.destination(state.board, hex)),
    "place_name": ("place", lambda state, place: state.board.name(place)),
    "harbour": ("harbour", lambda _, kind: terms.GOODS[kind]()),
    "feature": ("feature", lambda _, id: FEATURES[id].name()),
    "under_chip": ("place", lambda state, hex: _UNDER_CHIP() if state.board.tile(hex).chip else ""),
    "edges": ("edges", lambda state, edges: " ".join(map(state.board.name, edges))),
    "cards": ("cards", lambda _, cards: terms.cards(cards)),
    "gets": ("gets", lambda _, cards: terms.cards(cards)),
    "resource": ("resource", lambda _, kind: terms.resource(kind)),
    "rates": ("rates", lambda _, rates: ", ".join(f"{terms.resource(k)} {n}:1" for k, n in enumerate(rates))),
    "span": ("span", lambda _, span: terms.span(*span)),
    "n_cards": ("n", lambda _, n: terms.CARDS(n)),
    "n_choices": ("n", lambda _, n: terms.CHOICES(n)),
    "n_ships": ("n", lambda _, n: _SHIPS(n)),
    "n_hexes": ("n", lambda _, n: _HEXES(n)),
    "n_points": ("n", lambda _, n: terms.POINTS(n)),
    "piece": ("piece", lambda _, piece: terms.PIECES[piece]()),
    "card": ("card", lambda _, kind: terms.DEVELOPMENT_CARDS[kind]()),
    "wonder": ("wonder", lambda _, wonder: terms.wonder(wonder)),
    "wonder_object": ("wonder", lambda _, wonder: terms.wonder_as_object(wonder)),
    "step": ("step", lambda _, step: step_words(step)),
    "stepper": ("step", lambda state, step: _name(state, step.player)),
    "steps": ("steps", owed_words),
    "setting": ("setting", lambda _, pair: f"{SETTINGS[pair[0]].label()}: {terms.setting_value(*pair)}"),
    "why": ("why", lambda _, why: f" ({why})" if why else ""),
}


class _Blanks:
    def __init__(self, state: State, note: Note) -> None:
        self.state, self.values = state, note.blanks

    def __getitem__(self, blank: str) -> object:
        if blank == "harvest":
            return terms.harvest(self.values["kind"], self.values["n"])
        if blank in FILLERS:
            source, fill = FILLERS[blank]
            return fill(self.state, self.values[source])
        return self.values[blank]


def filled(text: Text, state: State, note: Note) -> str:
    return text.template.format_map(_Blanks(state, note))


def clause(state: State, note: Note) -> str:
    """A note as it stands in the catalogue: a whole sentence, or a clause for a player's row."""
    _, en, de = SENTENCES[note.key]
    return filled(special.instead_of(note) or Text(en, de), state, note)


def sentence(state: State, note: Note) -> str:
    said = clause(state, note)
    if SENTENCES[note.key].en.endswith((".", "!")):
        return said
    return capitalised(said) + "."


def each_sentence(state: State, notes: Iterable[Note]) -> list[str]:
    said: list[str] = []
    before = None
    for note in notes:
        if before and (pair := special.PAIRS.get((before.key, note.key))):
            said[-1] = filled(pair, state, Note(note.key, {**before.blanks, **note.blanks}))
        else:
            said.append(sentence(state, note))
        before = note
    return said


def sentences(state: State, notes: Iterable[Note]) -> str:
    return " ".join(dict.fromkeys(each_sentence(state, notes)))


def rules_behind(notes: Iterable[Note]) -> list[Rule]:
    ids = (SENTENCES[note.key].rule.format(wonder=note.blanks.get("wonder")) for note in notes)
    return [RULES[id] for id in dict.fromkeys(ids)]
