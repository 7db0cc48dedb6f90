"""An entry in a few words, as the log lists it."""

from typing import Any

from catan_wonders.kit.words import Text, listed
from catan_wonders.model import entries as e
from catan_wonders.model.state import State
from catan_wonders.text import terms
from catan_wonders.text.rulebook import SETTINGS, WONDERS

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
    e.MovePirate: Text("pirate {hex}", "Seeräuber {hex}"),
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
    e.Skip: Text("skips a step", "überspringt einen Schritt"),
    e.Match: Text("matches the table", "Abgleich mit dem Tisch"),
    e.Remove: Text("removed: {piece} {place}", "entfernt: {piece} {place}"),
    e.RemoveWonder: Text("removed: {wonder}", "entfernt: {wonder}"),
    e.SetKnights: Text("face-up knights: {count}", "offene Ritter: {count}"),
}
BANK = Text("bank", "Bank")
_PIRATE_OFF = Text("pirate onto the frame", "Seeräuber auf den Rahmen")
_NO_WINNER = Text("ends the game without a winner", "beendet das Spiel ohne Sieger")


def brief(state: State, move: e.Move) -> str:
    """Without its player."""
    match move:
        case e.MovePirate(None):
            return _PIRATE_OFF()
        case e.Finish(None):
            return _NO_WINNER()
    return _WORDS[type(move)](**{name: _word(state, move, name, value) for name, value in vars(move).items()}).strip()


def with_player(state: State, entry: e.Entry) -> str:
    return f"{state.seats[entry.player].name} {brief(state, entry.move)}"


def _word(state: State, move: e.Move, name: str, value: Any) -> object:
    if value is None:
        return {"partner": BANK(), "holder": terms.NOBODY()}.get(name, "")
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
