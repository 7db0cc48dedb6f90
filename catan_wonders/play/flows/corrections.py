"""Entries that bring the record in line with the table, and the end of a game."""

from catan_wonders import referee
from catan_wonders.board.places import Place
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.lines import split
from catan_wonders.model import entries as e
from catan_wonders.notation.fractions import fraction_in
from catan_wonders.notation.reading import read_entry
from catan_wonders.play.flows.pieces import picked_piece
from catan_wonders.play.interview import Interview, Pointless, legal_and_others, not_an_answer
from catan_wonders.play.questions import DONE, NONE, Answer
from catan_wonders.rules import development, score, turns
from catan_wonders.text import questions as say
from catan_wonders.text import syntax, terms
from catan_wonders.text.rulebook import WONDERS
from catan_wonders.timeline import revision


def longest(ask: Interview) -> None:
    holders = {str(player): player for player in ask.state.players} | {NONE: None}
    answers = [*map(ask.player_answer, ask.state.players), Answer(NONE, terms.NOBODY())]
    changes, same = legal_and_others(answers, lambda answer: holders[answer.id] != ask.state.longest)
    holder = holders[ask.choose("player", "holder", say.WHO_HOLDS_ROUTE(), changes, True, others=same, player=None)]
    if holder == ask.state.longest:
        raise Pointless(say.NOTHING_CHANGES())
    ask.enter(e.Longest(holder))


def extra_points(ask: Interview) -> None:
    ask.enter(e.Points(ask.number("points", say.HOW_MANY_POINTS(), [*range(1, 10), *range(-1, -10, -1)])))


def remove(ask: Interview) -> None:
    state = ask.state
    found: dict[Place, list[tuple[str, e.Entry]]] = {}
    for id, (wonder, owner, site) in state.wonders.items():
        found.setdefault(site, []).append((WONDERS[id].short(), e.Entry(owner, e.RemoveWonder(wonder))))
    removals = [(building.owner, e.Remove(building.piece, corner)) for corner, building in state.buildings.items()]
    removals += [(link.owner, e.Remove(link.piece, edge)) for edge, link in state.links.items()]
    for owner, move in removals:
        found.setdefault(move.place, []).append((terms.PIECES[move.piece](), e.Entry(owner, move)))
    entry = picked_piece(ask, say.WHICH_IS_GONE(), found)
    ask.enter(entry.move, entry.player)


def end_turn(ask: Interview) -> None:
    ends_the_game = turns.is_last(ask.state) and ask.allows(e.End())
    if not (ends_the_game and _point_cards_decide(ask)):
        ask.enter(e.End())


def finish(ask: Interview) -> None:
    if _point_cards_decide(ask):
        return
    points, players = score.totals(ask.state), _players_with_points(ask)
    leader = players[points.index(max(points))] if points.count(max(points)) == 1 else None
    answers = [*players, Answer(NONE, say.NO_WINNER())]
    winner = ask.choose("player", "winner", say.WHO_WON(), answers, default=leader, player=None)
    ask.enter(e.Finish(None if winner == NONE else int(winner)))


def _point_cards_decide(ask: Interview) -> bool:
    """Asks for hidden point cards and enters them. True if that has ended the game."""
    shown = ask.given("point")
    for word in shown:
        if word in map(str, ask.state.players):
            ask.enter(e.ShowPoint(), int(word))
        elif word != DONE:
            raise not_an_answer(word)
    if DONE not in shown and development.full_deck(ask.state)["point"]:
        players = _players_with_points(ask)
        holders, others = legal_and_others(players, lambda answer: _may_hold_a_point(ask, int(answer.id)))
        done = Answer(DONE, say.DONE())
        raise ask.unanswered(
            "player", "point", say.ANY_POINT_CARDS(), [*holders, done], others, default=done, player=None
        )
    return ask.state.finished and bool(ask.entries)


def _players_with_points(ask: Interview) -> list[Answer]:
    return [ask.player_answer(player, terms.POINTS(n)) for player, n in enumerate(score.totals(ask.state))]


def _may_hold_a_point(ask: Interview, player: int) -> bool:
    return not referee.check(ask.state, e.Entry(player, e.ShowPoint()))


def typed(ask: Interview) -> None:
    """One line of the notation. In place of a row, the field starts with that row's text."""
    if not ask.given("text"):
        text = ""
        if ask.cursor and ask.cursor.replaces:
            line = ask.game.rows[ask.row].line
            text, _ = revision.unflagged(line) or (ask.game.written(line._replace(time=None)), None)
        raise ask.unanswered("text", "text", say.COMMAND(), typed=text, player=None)
    words, _, ask.comment = split(ask.given("text")[-1])
    if fraction := fraction_in(ask.given("text")[-1]):
        raise Problem("syntax", syntax.FRACTION(word=fraction))
    if words:
        entry = read_entry(words, ask.state)
        ask.enter(entry.move, entry.player, entry.forced)
    elif not ask.comment:
        raise Pointless("")
