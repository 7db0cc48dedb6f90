"""The set-up's questions, one for each step, and where each answer leads."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from catan_wonders.board.places import Hex
from catan_wonders.board.tiles import pips
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.words import language
from catan_wonders.maps import deserts
from catan_wonders.maps.survey import is_blank
from catan_wonders.notation.header import Header
from catan_wonders.play.editing import harbours, marks, sketch
from catan_wonders.play.setup import boards, chairs, laying, review
from catan_wonders.play.setup.state import Setup, Step
from catan_wonders.play.versions import fingerprint
from catan_wonders.text import setup as say
from catan_wonders.text import terms


@dataclass(frozen=True)
class Option:
    """An answer. It leads to the next set-up, or to the header of the game that begins, or raises a `Problem`."""

    id: str
    label: str
    then: Callable[[], Setup | Header]
    player: int | None = None
    hex: Hex | None = None
    offer: boards.Offer | None = None


@dataclass(frozen=True)
class Question:
    step: Step
    text: str
    options: tuple[Option, ...]  # the likeliest first
    depends_on: object  # an answer that was given while this was different is stale
    differences: tuple[Option, ...] = ()  # the ways in which the table's board may differ
    note: str = ""

    @property
    def stamp(self) -> str:
        return fingerprint((self.step, self.depends_on))

    def option(self, id: str) -> Option | None:
        return next((option for option in (*self.options, *self.differences) if option.id == id), None)


def question(setup: Setup) -> Question:
    return _QUESTIONS[setup.step](setup)


def _players(setup: Setup) -> Question:
    def seated() -> Setup:
        return boards.refitted(replace(setup, chairs=chairs.checked(setup.chairs), is_seated=True).saying())

    # A player who joins in that moment is welcome.
    return Question("players", say.WHO_PLAYS(), (Option("done", say.ALL_HERE(), seated),), None)


def _starter(setup: Setup) -> Question:
    options = (
        Option(f"starter {name}", name, partial(replace, setup, starter=name), player)
        for player, (name, _) in enumerate(setup.seats)
    )
    return Question("starter", say.WHO_BEGINS(), tuple(options), None)


def _board(setup: Setup) -> Question:
    options = tuple(Option(offer.id, offer.title, offer.take, offer=offer) for offer in boards.offers(setup))
    text = say.WHICH_FRAME(n=len(setup.seats)) if setup.needs_frame else say.WHICH_BOARD()
    depends_on = len(setup.seats), setup.needs_frame
    return Question(setup.step, text, options, depends_on, note=setup.notice.get(language(), ""))


def _laying(setup: Setup) -> Question:
    plan = setup.chosen
    options = [Option("done", say.DONE(), partial(laying.closed, setup))]
    if is_blank(plan.shape) and not plan.is_edited:
        options.append(Option("deal", say.DEAL_FRAME(), partial(boards.dealt, setup)))
    are_drawn = plan.is_guided and plan.scenario and plan.scenario.draws_harbours and not is_blank(plan.shape)
    text = say.WHICH_HARBOURS() if are_drawn and not plan.before else say.WHAT_LIES()
    return Question("laying", text, tuple(options), plan.id)


def _robber(setup: Setup) -> Question:
    plan = setup.chosen
    board = plan.board

    def starts_on(hex: Hex | None) -> Setup:
        return laying.edited(setup, sketch.with_robber(plan.sketch, hex))

    def yield_of(hex: Hex) -> tuple[int, int, Hex]:
        chip = board.tile(hex).chip
        return pips(chip or 7), -(chip or 0), hex

    hexes = sorted(board.land, key=yield_of)
    options = [
        Option(f"robber {board.name(hex)}", terms.tile(board.tile(hex)), partial(starts_on, hex), hex=hex)
        for hex in hexes
    ]
    is_off_in_the_book = plan.scenario is not None and plan.scenario.header(plan.players).board.robber is None
    options.insert(0 if is_off_in_the_book else 1, Option("off", say.BESIDE_THE_BOARD(), partial(starts_on, None)))
    return Question("robber", say.WHERE_IS_THE_ROBBER(), tuple(options), plan.id, note=say.NO_DESERT_FOR_HIM())


def _review(setup: Setup) -> Question:
    plan = setup.chosen
    options = [Option("start", say.START(name=setup.starter), partial(_begun, setup))]
    if hex := review.desert_site(setup):
        label = say.LAY_DESERT(hex=terms.tile(plan.board.tile(hex)))
        options.append(Option("desert", label, partial(_with_desert, setup, hex), hex=hex))
    if setup.book_seats != chairs.seats_of(setup.chairs):
        label = say.OWN_COLOURS() if setup.takes_book_colours else say.AS_IN_BOOK(changes=review.colour_changes(setup))
        options.append(
            Option("colours", label, partial(replace, setup, takes_book_colours=not setup.takes_book_colours))
        )
    options.append(Option("starter", say.OTHER_STARTER(), partial(replace, setup, starter="")))
    options.append(Option("players", say.OTHER_PLAYERS(), partial(replace, setup, is_seated=False)))

    retyped = {
        "tiles": (say.RETYPE_ALL, harbours.without_kinds(sketch.without_tiles(plan.sketch))),
        "chips": (say.RETYPE_CHIPS, sketch.without_chips(plan.sketch)),
        "harbours": (say.RETYPE_HARBOURS, harbours.with_proposals(harbours.without_kinds(plan.sketch))),
    }
    differences = (
        Option("mend", say.MEND(), partial(laying.reopened, setup)),
        *(Option(id, label(), partial(laying.reopened, setup, bare)) for id, (label, bare) in retyped.items()),
        Option("deal", say.DEAL(), partial(boards.dealt, setup)),
    )
    return Question("review", say.MATCHES(), tuple(options), setup.header, differences)


def _begun(setup: Setup) -> Header:
    header = setup.header
    if faults := marks.faults(header.board, header.seats):
        raise Problem("rule", " ".join(faults))
    return header


def _with_desert(setup: Setup, hex: Hex) -> Setup:
    plan = setup.chosen
    changed = laying.edited(setup, replace(plan.sketch, board=deserts.with_desert(plan.board, hex)))
    return changed.saying(lambda: say.DESERT_LAID(hex=terms.tile(plan.board.tile(hex))))


_QUESTIONS: dict[Step, Callable[[Setup], Question]] = {
    "players": _players,
    "starter": _starter,
    "board": _board,
    "frame": _board,
    "laying": _laying,
    "robber": _robber,
    "review": _review,
}


def back(setup: Setup) -> Setup | None:
    """Without its latest answer. None at the first question."""
    setup = setup.saying()
    match setup.step:
        case "players":
            return None
        case "starter":
            return replace(setup, is_seated=False)
        case "board":
            return replace(setup, starter="")
        case "frame":
            return replace(setup, needs_frame=None)
        case "robber" if setup.chosen.is_edited:
            return laying.reopened(setup)
        case _:
            return replace(setup, plan=setup.chosen.before)


def going_back_loses_edits(setup: Setup) -> bool:
    return setup.step in ("laying", "review") and setup.chosen.is_edited
