"""One phone's own parts while the table is forming."""

from markupsafe import Markup

from catan_wonders import drawing
from catan_wonders.board.places import Place
from catan_wonders.kit.names import COLOURS, MAX_NAME, initials
from catan_wonders.maps import survey
from catan_wonders.model.settings import CHOICES
from catan_wonders.model.state import MAX_PLAYERS
from catan_wonders.play import setting_up
from catan_wonders.play.editing import places
from catan_wonders.play.editing.places import Subject
from catan_wonders.play.questions import place_id, place_with_id
from catan_wonders.play.setup import Plan, Setup, chairs, going_back_loses_edits, house_rules, question, review
from catan_wonders.text.rulebook import SETTING_GROUPS, SETTINGS
from catan_wonders.web.pages.forming.acting import plan_stamp
from catan_wonders.web.pages.panel import marks
from catan_wonders.web.pages.table_taps import TableTap, Verb, table_tap
from catan_wonders.web.pages.templating import macros

_USUAL_TARGETS = range(10, 16)
_OF_THE_REVIEW = ("differs", "rules", "rule", "target")


class FormingPanel:
    def __init__(self, setup: Setup, view: TableTap, me: str | None, rotation: int) -> None:
        self.setup, self.question, self.rotation = setup, question(setup), rotation
        self.seats = setup.seats
        self.initials = initials(self.seats)
        self.remembered = me or ""
        self.own = next((seat for seat in self.seats if seat.name == me), None)
        self.is_stranger = self.own is None and me != ""
        self.view = self._still_true(view).model_copy(update={"stamp": plan_stamp(setup)})
        self._drawn = macros("forming_docks.html")
        self._targets: list[Place] = []
        self._picked: Place | None = None

    def _still_true(self, view: TableTap) -> TableTap:
        """A phone leaves a page when the table has left what it was about."""
        step, is_same_board = self.question.step, view.stamp == plan_stamp(self.setup)
        fits = {
            **dict.fromkeys(_OF_THE_REVIEW, step == "review" and is_same_board),
            "place": step in ("laying", "robber", "review") and is_same_board,
            "losing edits": going_back_loses_edits(self.setup) and is_same_board,
            "seat": step != "players",
            "games": True,
        }
        return view if fits.get(view.page) else TableTap(number=view.number)

    def parts(self) -> dict[str, Markup]:
        dock, drawn = self._dock(), self._drawn
        board = self.setup.plan.board if self.setup.plan else None
        targets = Markup()
        if board and self._targets:
            targets = drawing.targets(board, {place: place_id(board, place) for place in self._targets}, self.rotation)
        mark = marks({self._picked: ""}, self.rotation, radius=30) if self._picked else Markup()
        empty = dict.fromkeys(("concern", "hand", "sheet"), Markup())
        return {**empty, "bar": drawn.bar(self), "dock": dock, "targets": drawn.targets(targets), "marks": mark}

    def _dock(self) -> Markup:
        drawn, step, page, plan = self._drawn, self.question.step, self.view.page, self.setup.plan
        if step == "players" or page == "seat" or self.is_stranger:
            return drawn.players(self, COLOURS, MAX_NAME, len(self.seats) >= MAX_PLAYERS)
        if step == "starter":
            return drawn.starter(self)
        if plan is None:
            return drawn.boards(self)
        if page == "losing edits":
            return drawn.losing_edits(self)
        if step == "laying" or (step, page) == ("review", "place"):
            return self._editor(plan)
        if page in ("rules", "rule", "target"):
            return self._rules()
        if page == "differs":
            return drawn.differs(self)
        return self._robber(plan) if step == "robber" else self._review(plan)

    def _place(self, plan: Plan) -> Place | None:
        return place_with_id(plan.board, self.view.place)

    def _editor(self, plan: Plan) -> Markup:
        subject: Subject = self.view.subject or "tiles"
        place = self._place(plan)
        if self.view.page != "place" and plan.is_guided and (following := places.next_open(plan.sketch)):
            subject, place = following
        self.view = self.view.model_copy(update={"subject": subject})
        self._targets = list(places.places_for(plan.board, subject))
        self._picked = place if place in self._targets else None
        edits = places.edits_at(plan.sketch, subject, self._picked) if self._picked else []
        at = place_id(plan.board, self._picked) if self._picked else ""
        has_proposals = any(plan.sketch.open_harbours.values())
        return self._drawn.editor(self, subject, at, edits, has_proposals)

    def _robber(self, plan: Plan) -> Markup:
        options = self.question.options
        self._targets = [option.hex for option in options if option.hex]
        picked = next((option for option in options if option.hex and option.hex == self._place(plan)), None)
        proposed = picked or next(option for option in options if option.hex)
        self._picked = proposed.hex
        offered = [option for option in options if option is proposed or not option.hex]
        return self._drawn.robber(self, offered)

    def _review(self, plan: Plan) -> Markup:
        self._targets = list(plan.board.hexes)
        self._picked = next((option.hex for option in self.question.options if option.hex), None)
        rules, tiles = house_rules.in_words(self.setup.settings), survey.tile_list(plan.board)
        return self._drawn.review(self, review.remarks(self.setup), rules, tiles)

    def _rules(self) -> Markup:
        drawn, name, settings = self._drawn, self.view.name, self.setup.settings
        if self.view.page == "target":
            return drawn.target(self, review.book_target(self.setup))
        if self.view.page == "rules" or name not in CHOICES:
            return drawn.rules(self, SETTING_GROUPS, SETTINGS)
        values = list(CHOICES[name])
        if name == "target":
            near = {*_USUAL_TARGETS, *range(settings.target - 3, settings.target + 4)}
            values = [value for value in values if int(value) in near]
        return drawn.rule(self, name, SETTINGS[name], values, house_rules.about(name))

    # For the templates.

    def tap(self, verb: Verb = "look", **fields: object) -> str:
        return table_tap(verb, **{"stamp": plan_stamp(self.setup), **fields})

    def answer(self, id: str) -> str:
        return table_tap("answer", id=id, stamp=self.question.stamp)

    def back(self) -> str:
        return self.tap(page="losing edits") if going_back_loses_edits(self.setup) else self.answer(setting_up.BACK)

    def free_colours(self) -> list[str]:
        return chairs.free_colours(self.setup.chairs)
