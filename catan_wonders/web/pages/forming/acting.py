"""What a tap does to the table, and what the phone looks at afterwards."""

from dataclasses import dataclass, replace

from catan_wonders.kit.errors import Problem
from catan_wonders.kit.lines import fold
from catan_wonders.kit.names import COLOURS, check_names
from catan_wonders.model.settings import CHOICES
from catan_wonders.play import Table, Unsaved, setting_up
from catan_wonders.play import setup as flow
from catan_wonders.play.editing import places
from catan_wonders.play.questions import place_with_id
from catan_wonders.play.setup import Setup, chairs, house_rules, laying, review
from catan_wonders.play.setup.chairs import Chair
from catan_wonders.play.versions import fingerprint
from catan_wonders.text import page_setup as say
from catan_wonders.text import setup as words
from catan_wonders.web.pages.table_taps import TableTap


@dataclass(frozen=True)
class Outcome:
    looks_at: TableTap = TableTap()  # noqa: RUF009 - it is frozen
    notice: str = ""
    seat: str | None = None  # the name that is this phone's from now on


def game_stamp(table: Table) -> str:
    """Tells the open game from the next, and names no path."""
    return fingerprint(table.file and table.file.path)


def plan_stamp(setup: Setup) -> str:
    return fingerprint(setup.plan and setup.plan.id)


def act(table: Table, tap: TableTap, text: str, me: str | None) -> Outcome:
    """`text` is what was typed, or the place that was tapped. `me` is the phone's player."""
    try:
        return _act(table, tap, text, me)
    except Problem as problem:
        return Outcome(tap.looking, problem.message)
    except Unsaved:
        return Outcome(notice=say.UNSAVED())


def _act(table: Table, tap: TableTap, text: str, me: str | None) -> Outcome:
    if tap.verb == "look":
        return Outcome(tap.model_copy(update={"page": "place", "place": text}) if text else tap)
    if tap.verb in ("new", "rematch", "resume"):
        return _other_game(table, tap)
    setup = table.setup
    if setup is None:
        raise Problem("rule", words.MOVED_ON())
    match tap.verb:
        case "cancel":
            table.cancel_setup()
        case "answer":
            setting_up.answer(table, tap.id, tap.stamp)
        case "edit":
            return _edit(table, setup, tap)
        case "rule":
            return _rule(table, setup, tap)
        case "join" | "add" | "rename":
            return _name(table, setup, tap, " ".join(text.split()), me)
        case "sit":
            return Outcome(seat=_chair_of(setup, tap.name).name.strip() if tap.name else "")
        case _:
            table.change_setup(_reseated(setup, tap))
            return Outcome(TableTap(page=tap.page))
    return Outcome()


def _other_game(table: Table, tap: TableTap) -> Outcome:
    if table.setup and tap.verb != "resume":  # another phone was quicker
        return Outcome()
    if table.is_unfinished and not table.setup and tap.stamp != game_stamp(table):
        return Outcome(TableTap(page="leaving", name=tap.verb, id=tap.id, stamp=game_stamp(table)))
    if tap.verb == "new":
        table.new_game()
    elif tap.verb == "rematch":
        table.rematch()
    else:
        _resume(table, tap.id)
    return Outcome()


def _resume(table: Table, id: str) -> None:
    path = next((path for path in table.saved_games() if fingerprint(path) == id), None)
    try:
        if path is None:
            raise Problem("file", "")
        table.open(path)
    except Problem:  # its own words may name a path
        raise Problem("file", say.CANNOT_OPEN()) from None


def _chair_of(setup: Setup, name: str | None) -> Chair:
    chair = next((chair for chair in setup.chairs if chair.name.strip() == name), None)
    if chair is None:
        raise Problem("rule", words.MOVED_ON())
    return chair


def _name(table: Table, setup: Setup, tap: TableTap, name: str, me: str | None) -> Outcome:
    if not name:
        raise Problem("syntax", say.NO_NAME())
    others = [seat.name for seat in setup.seats if not (tap.verb == "rename" and seat.name == me)]
    if twin := next((other for other in others if fold(other) == fold(name)), None):
        raise Problem("syntax", say.ALREADY_SEATED(name=twin))
    if tap.verb != "rename":
        table.change_setup(flow.joined(setup, name))
        # Another number gives the phone an empty field.
        return Outcome(TableTap(number=tap.number + 1), seat=name if tap.verb == "join" else None)
    check_names([name])
    renamed = flow.with_chairs(setup, chairs.renamed(setup.chairs, _chair_of(setup, me), name))
    table.change_setup(replace(renamed, starter=name) if setup.starter == me else renamed)
    return Outcome(seat=name)


def _reseated(setup: Setup, tap: TableTap) -> Setup:
    chair = _chair_of(setup, tap.name)
    if tap.verb == "colour" and tap.id in COLOURS:
        if owner := next((other for other in setup.chairs if other.colour == tap.id and other != chair), None):
            raise Problem("rule", say.COLOUR_TAKEN(name=owner.name))
        picked = flow.with_chairs(setup, chairs.recoloured(setup.chairs, chair, tap.id))
        return replace(picked, takes_book_colours=False)
    if setup.step != "players" or tap.verb == "colour":
        raise Problem("rule", words.MOVED_ON())
    if tap.verb == "remove":
        return flow.with_chairs(setup, chairs.removed(setup.chairs, chair))
    return flow.with_chairs(setup, chairs.moved(setup.chairs, chair, tap.number))


def _edit(table: Table, setup: Setup, tap: TableTap) -> Outcome:
    """It is made on the board as it is now, so edits of different places never undo each other."""
    plan = setup.plan
    place = place_with_id(plan.board, tap.place) if plan and tap.stamp == plan_stamp(setup) else None
    offered = places.edits_at(plan.sketch, tap.subject, place) if plan and place and tap.subject else []
    edit = next((edit for edit in offered if edit.id == tap.id), None)
    if not (plan and edit):
        raise Problem("rule", words.MOVED_ON())
    table.change_setup(laying.edited(setup, sketch := edit.then()))
    following = places.next_open(sketch)
    if plan.is_guided and places.next_open(plan.sketch):
        return Outcome()
    subject = "chips" if following == ("chips", place) else tap.subject
    return Outcome(tap.looking.model_copy(update={"subject": subject}))


def _rule(table: Table, setup: Setup, tap: TableTap) -> Outcome:
    if tap.id not in CHOICES.get(tap.name, ()):
        raise Problem("rule", words.MOVED_ON())
    table.change_setup(changed := flow.with_house_rules(setup, {tap.name: tap.id}))
    if house_rules.offered_target(setup.settings, changed.settings, review.book_target(setup)):
        return Outcome(TableTap(page="target", stamp=tap.stamp))
    return Outcome(TableTap(page=tap.page, name=tap.name, stamp=tap.stamp))
