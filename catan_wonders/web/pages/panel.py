"""What one phone shows beside the scene: its bar, its player's hand, and the dock with its buttons."""

from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup

from catan_wonders import drawing, play
from catan_wonders.board.places import Corner, Hex, Place, spokes
from catan_wonders.kit.names import initials
from catan_wonders.kit.words import capitalised, language
from catan_wonders.play import Answer, Draft, Due, LiveGame, Proposal, Question, Reader, catalogue, naming, why
from catan_wonders.play.conversation import step_key
from catan_wonders.play.flows.rolls import NUMBERS
from catan_wonders.play.flows.unseen import unnamed
from catan_wonders.play.orders import step_title
from catan_wonders.play.questions import UNSEEN, place_id, place_with_id
from catan_wonders.play.remote import places_of
from catan_wonders.text import pages as say
from catan_wonders.text import terms
from catan_wonders.text.markers import markers
from catan_wonders.web.pages.concern import concern
from catan_wonders.web.pages.tapping import Dock
from catan_wonders.web.pages.taps import HOME, Tap, signed
from catan_wonders.web.pages.templating import macros

_BUTTONS = 11  # and one for the rest. A low screen shows the first five
_ROLL_TAPS = {number: signed(Tap("enter", Draft("roll").answered("number", str(number)))) for number in NUMBERS}


class Button(NamedTuple):
    action: str
    label: str
    name: str
    tap: str
    is_possible: bool = True


class Panel:
    """One phone's view of one version. Use it while speaking the reader's language."""

    def __init__(self, live: LiveGame, reader: Reader, rotation: int) -> None:
        self.live, self.reader, self.rotation = live, reader, rotation
        self.state = reader.masked(live.game.state)
        self.seat, self.language = reader.seat, language()
        self.player = self.state.current if reader.seat is None else reader.seat
        self.initials = initials(self.state.seats)
        self.due = play.due(live.game)
        self.roller = play.roller(live.game)
        self.is_last_turn = play.is_last_turn(live.game)

    def parts(self, shown: Dock) -> dict[str, Markup]:
        drawn = macros("panel.html")
        return {
            "bar": drawn.bar(self),
            "concern": drawn.concern(concern(self.live, self.seat)),
            "hand": drawn.hand(self),
            "dock": drawn.dock(self, shown),
            "targets": self._targets(shown.question),
            "marks": marks(dict.fromkeys(self._marked(shown), ""), self.rotation),
        }

    def name(self, player: int) -> str:
        return self.state.seats[player].name

    # What the buttons stand for.

    def tap(self, *values: object, **named: object) -> str:
        return signed(Tap(*values, **named))  # type: ignore[arg-type]

    def roll_taps(self) -> dict[int, str]:
        return _ROLL_TAPS

    def missing_throw_tap(self, question: Question) -> str:
        """Empty unless a roll is asked for that the program's dice can make."""
        draft = question.draft
        if draft.action != "roll" or question.key != "number" or draft.cursor or self.state.settings.dice == "table":
            return ""
        return signed(Tap("enter", replace(draft, action="dice")))

    def confirm_tap(self, shown: Dock) -> str:
        assert shown.ready
        player = shown.ready.entries[0].player if shown.ready.entries else None
        return signed(Tap("enter", shown.ready.draft, player=player))

    def leave_tap(self, shown: Dock) -> str:
        """Leaving a step that opened by itself puts it off."""
        draft = shown.tap.draft
        is_put_off = draft and draft.due and not shown.refused
        return signed(Tap(key=step_key(draft)) if draft and is_put_off else HOME)

    def back_tap(self, shown: Dock) -> str:
        """Takes back the last answer. Empty if there is none."""
        held = shown.tap
        if held.draft is None or held.draft.action in ("settings", "may_stand"):
            return ""
        if held.answer and shown.question and shown.question.kind not in ("place", "inquiry"):
            return signed(held._replace(answer=""))
        before = held.draft.taken_back()
        if before is None or held.draft.answers[-1][0] == "dice" or (before.action == "roll" and not before.answers):
            return ""
        return signed(held._replace(draft=before, answer=""))

    def detours(self, shown: Dock) -> list[tuple[str, str]]:
        """The same entry at another place, at another time or for another player."""
        question, draft = shown.question, shown.tap.draft
        found: list[tuple[str, Draft | None]] = []
        if question and question.kind == "place" and len(question.places) > len(_legal_places(question)):
            label = say.LEGAL_PLACES() if question.draft.anywhere else say.ANOTHER_PLACE()
            found.append((label, replace(question.draft, anywhere=not question.draft.anywhere, waits=True)))
        if question:
            found += [(say.EARLIER(), question.earlier), (say.AFTERWARDS(), question.later)]
        must_wait = shown.refused is not None and shown.refused.must_wait
        if draft and not (draft.due or draft.cursor or must_wait) and shown.tap.player is not None:
            other = play.for_another_player(self.live.game, draft)
            if other.player not in (None, shown.tap.player):
                found.append((say.ANOTHER_PLAYER(player=self.name(other.player or 0)), other))
        return [(label, signed(Tap("ask", way))) for label, way in found if way]

    def turn_buttons(self, player: int | None) -> list[Button]:
        """Every move of this game, the commonest first. A button keeps its place, whether or not it is possible."""
        actor = self.state.current if player is None else player
        offers = {draft.action: draft for draft in play.actions(self.live.game, actor, self.reader)}
        buttons = []
        for action in catalogue.moves(self.state):
            draft = offers.get(action, Draft(action, player))
            if player is None and action != "buy":  # the table is asked whose card it is
                draft = replace(draft, player=None)
            buttons.append(self.button(draft, action in offers))
        return buttons

    def dock_buttons(self) -> list[Button]:
        return self.turn_buttons(self.seat)[:_BUTTONS]

    def button(self, draft: Draft, is_possible: bool = True) -> Button:
        action = draft.action
        name = say.BUILD_WONDER() if action == "wonder" else play.ACTIONS[action].name()
        label = say.BUTTONS.get(action, play.ACTIONS[action].short)()
        return Button(action, capitalised(label), capitalised(name), signed(Tap("ask", draft)), is_possible)

    def step_words(self, step: Due) -> str:
        return step_title(self.live.game, step)

    # What is shown.

    def shape(self, shown: Dock) -> str:
        """Differs between two docks that have other buttons under the same finger."""
        held, question = shown.tap, shown.question
        if held.draft is None:
            return held.verb if held.verb == "home" else f"{held.verb} {held.key}"
        is_confirming = shown.ready is not None and not (question and question.kind == "place")
        return f"{held.draft.action} {held.key} {held.player} {held.draft.cursor} {is_confirming} {bool(shown.refused)}"

    def verdict(self, shown: Dock) -> why.Verdict:
        assert shown.question
        place = place_with_id(self.state.board, shown.tap.answer)
        return why.may_it_stand(shown.question, place if place in shown.question.places else None)

    def reasons_against(self, shown: Dock) -> list[why.Reason]:
        return why.why_refused(self.state, shown.refused.rules) if shown.refused else []

    def correction(self, proposal: Proposal) -> str:
        return naming.correction(self.live.game.version, proposal.plan.revision.version)

    def shows_the_pad(self, shown: Dock, question: Question) -> bool:
        """Only while nothing has been answered."""
        return question.yields_to_a_roll and not (shown.ready or question.draft.answers)

    def naming_buttons(self) -> list[tuple[str, str]]:
        """For the latest card of this seat that was entered unseen: the question, and the tap."""
        ways = [] if self.seat is None else unnamed(self.live.game, self.seat)[:1]
        return [(capitalised(question), signed(Tap("ask", draft))) for draft, question in ways]

    def is_owed(self, question: Question) -> bool:
        return any(step.name == question.draft.action for step in question.state.owed)

    def in_card_order(self, answers: list[Answer]) -> list[Answer]:
        order = [*terms.GOODS, UNSEEN]
        return sorted(answers, key=lambda answer: order.index(answer.good or UNSEEN))

    def _marked(self, shown: Dock) -> list[Place]:
        question = shown.question
        places = [*(question.shows if question else ()), *(shown.refused.places if shown.refused else ())]
        if shown.ready:
            places += places_of(shown.ready)
        if question and question.kind in ("place", "inquiry"):  # the picked target marks itself
            places = [place for place in places if place_id(question.state.board, place) != shown.tap.answer]
        return places

    def _targets(self, question: Question | None) -> Markup:
        if question is None or question.kind not in ("place", "inquiry"):
            return Markup()
        state, legal = question.state, _legal_places(question)
        others = question.places if question.draft.anywhere else ()
        if question.kind == "inquiry" and question.player is not None:
            others = list(legal)
            sites = why.legal_sites(state, question.player, question.draft.given("wonder")[-1])
            legal = {site: place_id(state.board, site) for site in sites}
        illegal = {place: place_id(state.board, place) for place in others if place not in legal}
        occupied: set[Place] = {*state.buildings, *state.links, *(one.place for one in markers(state))}
        layers = (drawing.targets(state.board, places, self.rotation, occupied) for places in (illegal, legal))
        return macros("panel.html").targets(*layers)


def _legal_places(question: Question) -> dict[Place, str]:
    return {answer.place: answer.id for answer in question.answers if answer.place}


def marks(labels: dict[Place, str], rotation: int, radius: int = 26) -> Markup:
    """A ring around each place, with its label. A hex's is wider than `radius`."""
    spots = [
        (drawing.point(place, rotation), isinstance(place, Hex), text, _beside(place, rotation))
        for place, text in labels.items()
    ]
    spots.sort(key=lambda spot: not spot[1])  # a corner's mark lies on top of its hex's
    return macros("panel.html").marks(spots, radius)


def _beside(place: Place, rotation: int) -> tuple[float, float]:
    """Where a mark's letter stands. A corner's lies along an edge, so that it covers no chip."""
    if not isinstance(place, Corner):
        return 0, -44
    x, y = drawing.point(place, rotation)
    edge_x, edge_y = min((drawing.point(edge, rotation) for edge, _ in spokes(place)), key=lambda at: at[1])
    return round(1.5 * (edge_x - x)), round(1.5 * (edge_y - y))
