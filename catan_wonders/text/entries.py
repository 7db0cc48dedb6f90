"""An entry in a few words, as the log lists it, and as a sentence."""

from typing import Any

from catan_wonders.board.fixtures import Slot
from catan_wonders.kit.words import Counted, Text, listed
from catan_wonders.model import entries as e
from catan_wonders.model.state import State
from catan_wonders.rules import features
from catan_wonders.text import landmarks, terms
from catan_wonders.text.markers import plan_markers
from catan_wonders.text.rulebook import MOVES, SETTINGS, WONDERS

_WORDS: dict[type, Text] = {
    e.Roll: Text("rolls {number}", "würfelt {number}"),
    e.End: Text("passes the dice", "gibt die Würfel weiter"),
    e.Settle: Text("settlement {corner}", "Siedlung {corner}"),
    e.Upgrade: Text("city {corner}", "Stadt {corner}"),
    e.Lay: Text("{piece} {edge}", "{piece} {edge}"),
    e.Sail: Text("moves a ship", "versetzt ein Schiff"),
    e.Erect: Text("{wonder} {site}", "{wonder} {site}"),
    e.Steal: Text("steals {wonder}, {site}", "stiehlt {wonder}, {site}"),
    e.Destroy: Text("destroys {wonder}", "zerstört {wonder}"),
    e.LayLine: Text("Lighthouse line", "Leuchtturm-Linie"),
    e.Discard: Text("discards {cards}", "wirft {cards} ab"),
    e.Over: Text("over 7 cards: {players}", "über 7 Karten: {players}"),
    e.MoveRobber: Text("robber {hex}", "Räuber {hex}"),
    e.MovePirate: Text("pirate to {hex}", "Seeräuber auf {hex}"),
    e.Rob: Text("robs {victim}", "beraubt {victim}"),
    e.Take: Text("takes {cards}", "nimmt {cards}"),
    e.Trade: Text("{gives} for {gets} ({partner})", "{gives} gegen {gets} ({partner})"),
    e.Buy: Text("buys a card", "kauft eine Karte"),
    e.Knight: Text("knight", "Ritter"),
    e.RoadBuilding: Text("road building", "Straßenbau"),
    e.Plenty: Text("year of plenty", "Erfindung"),
    e.Monopoly: Text("monopoly {resource}", "Monopol {resource}"),
    e.ShowPoint: Text("point card", "Siegpunktkarte"),
    e.Longest: Text("longest route: {holder}", "Handelsroute: {holder}"),
    e.Reveal: Text("finds {tile}", "entdeckt {tile}"),
    e.Points: Text("points {amount:+d} {why}", "Siegpunkte {amount:+d} {why}"),
    e.SetHand: Text("hand corrected", "Handkarten korrigiert"),
    e.Set: Text("{name}: {value}", "{name}: {value}"),
    e.Finish: Text("ends the game, winner: {winner}", "beendet das Spiel, Sieg: {winner}"),
    e.Skip: Text("skips {step}", "überspringt {step}"),
    e.Match: Text("matches the table", "Abgleich mit dem Tisch"),
    e.Remove: Text("removed: {piece} {place}", "entfernt: {piece} {place}"),
    e.RemoveWonder: Text("removed: {wonder}", "entfernt: {wonder}"),
    e.SetKnights: Text("face-up knights: {count}", "ausgespielte Ritter: {count}"),
}
_SKIPPED = {
    None: Text("all that is due", "alles Fällige"),
    "over": Text("who must discard", "die Frage, wer abwirft"),
    "discard": Text("discarding", "das Abwerfen"),
    "take": Text("choosing cards", "die Kartenwahl"),
    "road": Text("the road or ship", "Straße oder Schiff"),
    "robber": Text("the robber", "den Räuber"),
    "pirate": Text("the pirate", "den Seeräuber"),
    "rob": Text("the robbery", "den Raub"),
    "line": Text("the ship line", "die Schiffslinie"),
}
BANK = Text("bank", "Bank")
_AT = Text("at {place}", "bei {place}")
_PIRATE_OFF = Text("pirate onto the frame", "Seeräuber auf den Rahmen")
_NO_WINNER = Text("ends the game without a winner", "beendet das Spiel ohne Sieger")

# What follows the player's name. A move that is not here has a verb in `_WORDS` already.
_DEEDS: dict[type, Text] = {
    e.Roll: Text("rolls {number}", "würfelt eine {number}"),
    e.Settle: Text("builds a settlement {corner}", "baut eine Siedlung {corner}"),
    e.Upgrade: Text("builds a city {corner}", "baut eine Stadt {corner}"),
    e.Lay: Text("builds {piece} {edge}", "baut {piece} {edge}"),
    e.Erect: Text("builds {wonder} {site}", "baut {wonder} {site}"),
    e.Steal: Text("steals {wonder} for a site {site}", "stiehlt {wonder} für den Bauplatz {site}"),
    e.LayLine: Text("completes the Lighthouse's line", "verlängert die Linie des Leuchtturms"),
    e.Over: Text("says who must discard: {players}", "meldet, wer abwerfen muss: {players}"),
    e.MoveRobber: Text("moves the robber to {hex}", "setzt den Räuber auf {hex}"),
    e.MovePirate: Text("moves the pirate to {hex}", "setzt den Seeräuber auf {hex}"),
    e.Trade: Text("gives {partner} {gives} for {gets}", "gibt {partner} {gives} für {gets}"),
    e.Buy: Text("buys a development card", "kauft eine Entwicklungskarte"),
    e.Knight: Text("plays a knight", "spielt einen Ritter"),
    e.RoadBuilding: Text("plays road building", "spielt Straßenbau"),
    e.Plenty: Text("plays year of plenty", "spielt Erfindung"),
    e.Monopoly: Text("plays monopoly {resource}", "spielt Monopol {resource}"),
    e.ShowPoint: Text("shows a point card", "zeigt eine Siegpunktkarte"),
    e.Longest: Text("awards the longest route to {holder}", "vergibt die Längste Handelsroute an {holder}"),
    e.SetHand: Text("has their hand corrected", "korrigiert die Handkarten"),
    e.Set: Text("sets “{name}” to “{value}”", "stellt „{name}“ auf „{value}“"),
    e.Finish: Text("ends the game, and {winner} wins", "beendet das Spiel, und {winner} gewinnt"),
    e.Match: Text("starts matching the table", "beginnt den Abgleich mit dem Tisch"),
    e.Remove: Text("removes {piece} {place}", "entfernt {piece} {place}"),
    e.RemoveWonder: Text("removes {wonder}", "entfernt {wonder}"),
    e.SetKnights: Text("has {count} face up", "hat {count} offen liegen"),
}
_PLENTY_FOR = Text("plays year of plenty and takes {cards}", "spielt Erfindung und nimmt {cards}")
_GETS_POINTS = Text("gets {points}", "bekommt {points}")
_LOSES_POINTS = Text("loses {points}", "verliert {points}")
_KNIGHTS = Counted(Text("1 knight", "1 Ritter"), Text("{n} knights", "{n} Ritter"))
_ON_RESOURCE = Text("on {resource}", "auf {resource}")
_A_PIECE = {
    "settlement": Text("a settlement", "eine Siedlung"),
    "city": Text("a city", "eine Stadt"),
    "road": Text("a road", "eine Straße"),
    "ship": Text("a ship", "ein Schiff"),
}
_LEFT_OUT = {
    "hex": Text("the frame", "den Rahmen"),
    "partner": Text("the bank", "der Bank"),
    "holder": Text("nobody", "niemanden"),
}


def brief(state: State, move: e.Move) -> str:
    """Without its player."""
    match move:
        case e.MovePirate(None):
            return _PIRATE_OFF()
        case e.Roll(number, (first, second)) if features.commander(state):
            return _WORDS[e.Roll](number=f"{number} ({first}+{second})")
        case e.Finish(None):
            return _NO_WINNER()
        case e.Plenty(cards) if cards.size:
            return f"{_WORDS[e.Plenty]()}: {terms.cards(cards)}"
        case e.FeatureMove():
            return MOVES[type(move)].brief(**_feature_blanks(state, move, "{place}"))
    return _WORDS[type(move)](**{name: _word(state, move, name, value) for name, value in vars(move).items()}).strip()


def with_player(state: State, entry: e.Entry) -> str:
    """A sentence without its full stop."""
    return f"{state.seats[entry.player].name} {_deed(state, entry.move)}"


def _deed(state: State, move: e.Move) -> str:
    match move:
        case e.Finish(None):
            return _NO_WINNER()
        case e.Plenty(cards) if cards.size:
            return _PLENTY_FOR(cards=terms.cards(cards))
        case e.Points(amount, why):
            said = (_LOSES_POINTS if amount < 0 else _GETS_POINTS)(points=terms.POINTS(abs(amount)))
            return f"{said} ({why})" if why else said
        case e.FeatureMove():
            return MOVES[type(move)].deed(**_feature_blanks(state, move, _AT.template))
    words = _DEEDS.get(type(move), _WORDS[type(move)])
    return words(**{name: _phrase(state, move, name, value) for name, value in vars(move).items()}).strip()


def _feature_blanks(state: State, move: e.FeatureMove, where: str) -> dict[str, object]:
    there = (marker.name for marker in plan_markers(state.board) if marker.place in move.values)
    blanks: dict[str, object] = {"marker": next(there, MOVES[type(move)].short())}
    for (name, part), value in zip(move.slots().items(), move.values, strict=True):
        if part is Slot.PLAYER:
            blanks[name] = state.seats[value].name
        elif value in state.board.own_chips:
            blanks[name] = state.board.own_chips[value]
        elif isinstance(part, type):
            blanks[name] = where.format(place=state.board.name(value))
        else:
            blanks[name] = terms.word(value)
    return blanks


def _phrase(state: State, move: e.Move, name: str, value: Any) -> object:
    """As `_word`, with the article or the preposition that a sentence needs."""
    if value is None and name != "step":
        return _LEFT_OUT[name]() if name in _LEFT_OUT else ""
    match name:
        case "corner" | "edge" | "site" | "place":
            return terms.located(state.board, value)
        case "hex":
            return terms.destination(state.board, value)
        case "piece":
            return _A_PIECE[value]()
        case "wonder":
            return terms.wonder_as_object(value)
        case "resource":
            return _ON_RESOURCE(resource=terms.resource(value))
        case "count":
            return _KNIGHTS(value)
    return _word(state, move, name, value)


def _word(state: State, move: e.Move, name: str, value: Any) -> object:
    if name == "step":
        return _SKIPPED[value]()
    if value is None:
        return {"partner": BANK(), "holder": terms.NOBODY()}.get(name, "")
    if isinstance(move, e.MovePirate):  # only its name tells one sea hex from another
        return terms.place(state.board, value) if landmarks.are_used() else state.board.name(value)
    if name in ("corner", "edge", "hex", "site", "place"):
        return terms.listed_place(state.board, value)
    if name in ("victim", "partner", "holder", "winner"):
        return state.seats[value].name
    if name in ("cards", "gives", "gets"):
        return terms.cards(value)
    match name:
        case "players":
            return listed(state.seats[player].name for player in value) or terms.NOBODY()
        case "piece":
            return terms.PIECES[value]()
        case "wonder":
            return WONDERS[value.id].short()
        case "resource":
            return terms.resource(value)
        case "tile":
            return terms.tile(value)
        case "name":
            return SETTINGS[value].label()
        case "value":
            return terms.setting_value(vars(move)["name"], value)
    return value
