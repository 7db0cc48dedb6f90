"""Picking a place on the map: by its letter, by a chip and a letter, by all its chips, or by a click."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from textual.content import Content

from catan_wonders.board.places import Corner, Hex, Place
from catan_wonders.kit.rows import Hint
from catan_wonders.play import Answer, Question
from catan_wonders.play.questions import NONE, SWITCH
from catan_wonders.text.screen import prompts as say
from catan_wonders.tui.content import BAD, wrapped
from catan_wonders.tui.game.prompts import labels
from catan_wonders.tui.game.prompts.labels import LABELS, KeptLetters, chips_of, read_chips, with_chips
from catan_wonders.tui.game.prompts.prompt import Prompt, QuestionPrompt, Reply
from catan_wonders.tui.keys import DIGITS
from catan_wonders.tui.map.scene import Scene

NO_CHIP, MORE_PLACES, EVERY_PLACE = "0", "+", "!"
_EXTRA_KEYS = {SWITCH: " ", NONE: "-"}


class Surroundings(NamedTuple):
    """What a picker needs of the screen."""

    letters: KeptLetters
    revealed: Sequence[Hex]


class PlacePrompt(QuestionPrompt):
    why_key = "?"

    def __init__(self, question: Question, surroundings: Surroundings) -> None:
        super().__init__(question)
        self.around, self.board = surroundings, question.state.board
        legal = [answer.place for answer in question.answers if answer.place]
        self.offered: Sequence[Place] = question.places if question.draft.anywhere else legal
        self.extras = {_EXTRA_KEYS[answer.id]: answer for answer in question.answers if not answer.place}
        self.suggested: Place | None = None  # it was clicked outside any prompt, and waits for a second click
        self.digits = self.complaint = ""
        self._page = 0
        self._fixed = self._fixed_letters()
        self._first_pages = self._without_a_chip_typed()
        self._pages = self._first_pages

    @property
    def marks(self) -> dict[Place, str]:
        return self._pages[self._page % len(self._pages)]

    @property
    def _chips(self) -> list[int]:
        """Those that are typed in full."""
        chips, _ = read_chips(self.digits) or ([], False)
        return chips

    @property
    def needs_a_chip(self) -> bool:
        return bool(self.offered) and self._first_pages == [{}]

    def _fixed_letters(self) -> dict[Place, str]:
        """Where the land or the sea has no more hexes than there are letters, each keeps its letter all evening."""
        for hexes in (self.board.land, frozenset(self.board.seas)):
            if len(hexes) <= len(LABELS) and hexes.issuperset(self.offered):
                return self._by_age(hexes)
        return {}

    def _by_age(self, hexes: Iterable[Hex]) -> dict[Place, str]:
        return dict(zip(labels.oldest_first(hexes, self.around.revealed), LABELS, strict=False))

    def _without_a_chip_typed(self) -> list[dict[Place, str]]:
        if self._fixed:
            return [{place: self._fixed[place] for place in self.offered}]
        if any(chips_of(self.board, place) for place in self.offered):
            return [self._kept(self.offered, "") or {}]
        return self._chipless()

    def _kept(self, places: Sequence[Place], narrowed: str) -> dict[Place, str] | None:
        draft = self.question.draft
        topic = (draft.action, self.question.key, *draft.given("piece"), draft.anywhere, narrowed)
        if self.board.land.issuperset(places):  # land found in the fog must not move the letters that were fixed
            self.around.letters.begin_with(topic, self._by_age(self.board.land))
        return self.around.letters.letters(topic, self.question.player, places)

    def _chipless(self) -> list[dict[Place, str]]:
        places = [place for place in self.offered if not chips_of(self.board, place)]
        kept = self._kept(places, NO_CHIP)
        if kept is not None:
            return [kept]
        every = sorted((p for p in self.question.places if not chips_of(self.board, p)), key=labels.reading_key)
        return labels.pages(every, places)

    def _narrow(self, digits: str) -> None:
        self.digits, self._page = digits, 0
        if digits == NO_CHIP:
            self._pages = self._chipless()
        elif chips := self._chips:
            hexes = labels.oldest_first(self.board.hexes_by_chip.get(chips[0], ()), self.around.revealed)
            order = labels.around(hexes, set(map(type, self.question.places)))
            self._pages = labels.pages(order, with_chips(self.board, self.offered, chips))
        else:
            self._pages = [{}] if digits else self._first_pages

    def take_back(self) -> bool:
        digits, self.complaint = self.digits, ""
        self._narrow("")
        return bool(digits)

    def go_on_from(self, earlier: Prompt) -> None:
        if isinstance(earlier, PlacePrompt):
            self.suggested = earlier.suggested
            self._narrow(earlier.digits)

    def pick(self, place: Place) -> Reply:
        return self.question.answered_with(place)

    def press(self, key: str) -> Reply:
        self.complaint = ""
        place = next((place for place, label in self.marks.items() if label == key.lower()), None)
        if place:
            return self.pick(place)
        if key in DIGITS:
            return self._type_chip(key) if self.needs_a_chip or not self.question.yields_to_a_roll else False
        if key in (" ", "-", ",") and self.digits:  # as people write a corner's chips
            return True
        if key in self.extras:
            return self.question.answered(self.extras[key])
        if key == " ":  # after a mistyped chip, it must not open the palette
            return True
        if key == "enter":
            return self._confirm()
        if key == MORE_PLACES and len(self._pages) > 1:
            self._page += 1
            return True
        if key == EVERY_PLACE:
            return replace(self.question.draft, anywhere=not self.question.draft.anywhere, waits=True)
        if len(key) == 1 and key.isalpha():
            return self._stray_letter(key.lower())
        return super().press(key)

    def _stray_letter(self, letter: str) -> Reply:
        """The letter of a hex that is not legal now gets its refusal."""
        known = [place for place, label in self._fixed.items() if label == letter and place in self.question.places]
        if known and not self.digits:
            return self.pick(known[0])
        self.complaint = "" if self.needs_a_chip and not self.digits else say.NO_SUCH_LETTER(label=letter)
        return True

    def _type_chip(self, digit: str) -> Reply:
        digits = self.digits.removeprefix(NO_CHIP) + digit
        if digits == NO_CHIP:
            self._narrow(digits)
            return True
        if numbered := self._numbered(digits):
            return self.pick(numbered)
        read = read_chips(digits)
        fits = with_chips(self.board, self.question.places, read[0]) if read else []
        if not read or not fits:
            self.complaint = say.NO_SUCH_CHIPS(chips=" ".join(map(str, read[0])) if read else digits)
            self._narrow("")
            return True
        self._narrow(digits)
        chips, is_unfinished = read
        # Only a corner's last chip decides, and only after several: a lone chip is followed by its letter.
        is_complete = all(isinstance(p, Corner) and len(chips_of(self.board, p)) == len(chips) for p in fits)
        return self._confirm() if is_complete and len(chips) > 1 and not is_unfinished else True

    def _numbered(self, digits: str) -> Place | None:
        """Where every place has a chip of its own, as a village has, that names it."""
        chips = self.board.own_chips
        fits = [place for place, chip in chips.items() if str(chip) == digits]
        return fits[0] if len(fits) == 1 and self.offered and chips.keys() >= set(self.offered) else None

    def _confirm(self) -> Reply:
        """The one place that the typed chips leave."""
        if self.suggested and not self.digits:
            return self.pick(self.suggested)
        chips = self._chips
        exact = [place for place in self.question.places if chips and chips_of(self.board, place) == sorted(chips)]
        fits = [place for place in exact if place in self.offered] or exact or list(self.marks)
        is_only_illegal = bool(exact) and not set(self.offered).intersection(fits)
        return self.pick(fits[0]) if (len(fits) == 1 and len(self._pages) == 1) or is_only_illegal else True

    def key_for(self, answer: Answer) -> str | None:
        if answer.place is None:
            return _EXTRA_KEYS.get(answer.id)
        if answer.place in self.marks:
            return self.marks[answer.place]
        if any(answer.place in page for page in self._pages):
            return MORE_PLACES
        chip = str(min(chips_of(self.board, answer.place), default=NO_CHIP))
        is_begun = chip.startswith(self.digits) and chip != self.digits
        return chip[len(self.digits)] if is_begun else "escape"

    def scene(self, scene: Scene) -> Scene:
        marks = self.marks
        if self.suggested in marks and self.suggested and not self.digits:
            marks = {self.suggested: marks[self.suggested]}
        lit = tuple(self.board.hexes_by_chip.get(self._chips[0], ())) if self._chips else ()
        focus = sorted(marks)[len(marks) // 2] if marks else scene.focus
        return scene._replace(marks=dict.fromkeys(self.question.shows, "+") | marks, lit=lit, focus=focus)

    def body(self, width: int) -> list[Content]:
        if self.complaint:
            return wrapped(self.complaint, width, BAD) + wrapped(self._typed() if self.digits else "", width, "bold")
        if self.digits:
            return wrapped(self._typed(), width, "bold")
        rows = self.remarks(width)
        if self.suggested:
            rows += wrapped(say.CONFIRM_PLACE(), width)
        elif self.needs_a_chip:
            rows += wrapped(say.HEX_CHIP_FIRST() if isinstance(self.offered[0], Hex) else say.CHIP_FIRST(), width)
        return rows

    def _typed(self) -> str:
        chips, is_unfinished = read_chips(self.digits) or ([], False)
        if is_unfinished:
            return say.CHIPS_TYPED(chips=" ".join([*map(str, chips), "1…"])).removesuffix(".")
        typed = say.CHIPS_TYPED(chips=" ".join(map(str, chips))) if chips else say.WITHOUT_CHIP()
        return f"{typed} {say.THEN_LETTER() if self.marks else say.NONE_LEGAL_THERE()}"

    def hints(self) -> list[Hint]:
        hints = [Hint(key, answer.label) for key, answer in self.extras.items()]
        if len(self._pages) > 1:
            hints.append(Hint(MORE_PLACES, say.MORE_PLACES()))
        if self.needs_a_chip and not all(chips_of(self.board, place) for place in self.offered):
            hints.append(Hint(NO_CHIP, say.NO_CHIP()))
        return hints

    def escape_hint(self, leaving: str) -> Hint:
        return Hint("escape", say.CLEAR() if self.digits else leaving)

    def rare_hints(self) -> list[Hint]:
        return [Hint(EVERY_PLACE, say.LEGAL_PLACES() if self.question.draft.anywhere else say.EVERY_PLACE())]
