"""Whole games, each entry made on its player's phone with the buttons that the phone was sent."""

import pytest

from catan_wonders import play
from catan_wonders.board.tiles import RESOURCES
from catan_wonders.model import entries as e
from catan_wonders.notation.header import write_header
from catan_wonders.play import Draft, Question, Reader, Refused
from catan_wonders.play.questions import place_id
from catan_wonders.play.views import view
from catan_wonders.timeline.game import Game
from catan_wonders.timeline.mapping import places_of
from catan_wonders.wonders import WONDERS
from tests.random_games import random_game
from tests.web.hosting import hosted
from tests.web.pages.remote_phone import RemotePhone

ACTIONS = {
    e.Settle: "settlement",
    e.Upgrade: "city",
    e.Sail: "sail",
    e.Erect: "wonder",
    e.Steal: "steal",
    e.Destroy: "destroy",
    e.Trade: "trade",
    e.Buy: "buy",
    e.Knight: "knight",
    e.RoadBuilding: "card",
    e.Plenty: "card",
    e.Monopoly: "card",
    e.ShowPoint: "point",
    e.Longest: "longest",
    e.Reveal: "reveal",
    e.End: "end",
}
STEPS = {
    e.Settle: ("settlement",),
    e.Lay: ("road",),
    e.Over: ("over",),
    e.Discard: ("discard",),
    e.Take: ("take",),
    e.MoveRobber: ("robber",),
    e.MovePirate: ("robber", "pirate"),
    e.Rob: ("rob",),
    e.LayLine: ("line",),
    e.Reveal: ("reveal",),
}
GAMES = {
    "hands and routes": {"seed": 9, "players": 4},
    "six players": {"seed": 15, "players": 6},
    "neither": {"seed": 15, "players": 4, "hands": False, "routes": False},
    "hands alone": {"seed": 13, "players": 4, "routes": False},
    "routes alone": {"seed": 13, "players": 3, "hands": False},
}


def reference(name):
    return random_game(**GAMES[name], entries=900, unseen=1)


def each_card(cards):
    return [name for name, n in zip((*RESOURCES, "?"), (*cards.seen, cards.unseen), strict=True) for _ in range(n)]


def answers_for(game, draft, entry):
    move = entry.move
    match move:
        case e.Trade():
            partner = "bank" if move.partner is None else str(move.partner)
            return [*each_card(move.gives), partner, *each_card(move.gets), "done"]
        case e.Discard() | e.Take():
            return each_card(move.cards)
        case e.Rob():
            return [*(each_card(move.cards) if move.cards else ()), str(move.victim)]
        case e.Over():
            return [*map(str, move.players), "done"]
        case e.Plenty():
            return ["plenty", *(each_card(move.cards) if game.state.settings.hands else ())]
    return searched(game, draft, entry)


def is_alike(move, wanted):
    """A phone names every player's amount for a monopoly, and the reference only those that the count cannot tell."""
    if isinstance(move, e.Monopoly) and isinstance(wanted, e.Monopoly):
        return move.resource == wanted.resource and all(dict(move.amounts).get(p, n) == n for p, n in wanted.amounts)
    return move == wanted


def searched(game, draft, entry, may_switch=True):
    """The legal answers that lead to the entry."""
    asked = play.dry_run(game, draft, Reader(seat=entry.player))
    if isinstance(asked, Refused):
        return None
    if not isinstance(asked, Question):
        is_meant = len(asked.entries) == 1 and is_alike(asked.entries[0].move, entry.move)
        return [] if is_meant else None
    if asked.kind == "cards":
        return None
    wanted = {place_id(game.state.board, place) for place in places_of(entry.move)}
    answers = asked.answers
    if isinstance(entry.move, e.Monopoly) and asked.key == "resource":
        answers = [answers[entry.move.resource]]
    elif isinstance(entry.move, e.Monopoly) and asked.key.startswith("amount"):
        known = game.state.hands[asked.player].least[entry.move.resource]
        answers = [answer for answer in answers if int(answer.id) == dict(entry.move.amounts).get(asked.player, known)]
    for answer in answers:
        is_switch = answer.id == "switch"
        if (is_switch and not may_switch) or (answer.place and answer.id not in wanted and draft.action != "line"):
            continue
        rest = searched(game, asked.answered(answer), entry, may_switch and not is_switch)
        if rest is not None:
            return [answer.id, *rest]
    return None


def enter(phone, game, entry):
    player, move, _ = entry
    if phone.seen != phone.host.live.version:
        phone.look()
    step = next((s for s in play.due(game) if s.player == player and s.draft.action in STEPS.get(type(move), ())), None)
    if step is None and phone.buttons("data-action", "leave"):
        phone.press("leave")
    if isinstance(move, e.Roll):
        phone.roll(move.number)
    else:
        draft = step.draft if step else Draft(move.piece if isinstance(move, e.Lay) else ACTIONS[type(move)], player)
        answers = answers_for(game, draft, entry)
        assert answers is not None, (entry, play.dry_run(game, draft, Reader(seat=player)))
        if step is None:
            phone.start(draft.action)
        elif phone.buttons("data-action", "due"):
            phone.press("due")
        phone.answer(*answers)
    if not phone.last["has_written"]:
        phone.confirm()


def is_untracked(settings, move):
    is_bare = not settings.routes and isinstance(move, e.Sail | e.Lay | e.LayLine)
    return is_bare and not (isinstance(move, e.Lay) and settings.hands)


@pytest.mark.parametrize("name", GAMES)
def test_a_game_from_the_first_settlement_to_the_win(name, tmp_path):
    wanted = reference(name)
    entries = [row.line.entry for row in wanted.rows if not is_untracked(wanted.state.settings, row.line.entry.move)]
    with hosted(write_header(wanted.header), tmp_path) as host:
        phones = [RemotePhone(host, seat.name, "de" if n % 2 else "en") for n, seat in enumerate(wanted.start.seats)]
        for index, entry in enumerate(entries):
            if len(host.live.game.rows) == index:  # or else it left no choice, and was written unasked
                enter(phones[entry.player], Game(*host.live.game.version), entry)
            written = host.live.game.rows[index].line.entry
            assert (written.player, type(written.move)) == (entry.player, type(entry.move))
        ended = Game.read(host.path.read_text().splitlines())
        winner = phones[wanted.state.winner].look()
        assert winner.text("concern") in ("You have won!", "Du hast gewonnen!")
    assert view(ended).players == view(wanted).players
    for part in ("winner", "buildings", "links", "wonders", "robber", "pirate"):
        assert getattr(ended.state, part) == getattr(wanted.state, part)


def test_these_games_hold_every_kind_of_entry_and_every_wonder():
    moves = [row.line.entry.move for name in GAMES for row in reference(name).rows]
    assert {type(move) for move in moves} >= {*ACTIONS, *STEPS}
    assert {move.wonder.id for move in moves if isinstance(move, e.Erect)} == set(WONDERS)
