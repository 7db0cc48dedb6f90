"""The guided tour: two early rounds on “Heading for New Shores”, with the default settings.

The step is read off the game's entries, so undoing an entry goes back a step, and one from a phone counts.
"""

from collections.abc import Sequence
from typing import NamedTuple

from catan_wonders.board.places import Place
from catan_wonders.kit.saved_file import SavedFile
from catan_wonders.model import entries as e
from catan_wonders.notation.reading import read_entry
from catan_wonders.play.live import LiveGame, Saved
from catan_wonders.play.proposals import Proposal
from catan_wonders.play.questions import Answer, Question
from catan_wonders.store import saved_games
from catan_wonders.timeline.game import Game
from catan_wonders.timeline.mapping import places_of
from catan_wonders.timeline.replay import Row

# Each step's name, the action that it teaches, and its entry.
_SCRIPT = (
    ("roll", "roll", "Anna roll 6"),
    ("settlement", "settlement", "Anna settlement E2.se"),
    ("next roll", "roll", "Ben roll 8"),
    ("city", "city", "Ben city F2.s"),
    ("third roll", "roll", "Clara roll 9"),
    ("knight", "knight", "Clara knight"),
    ("chase", "robber", "Clara robber E1"),
    ("slip", "roll", "David roll 5"),
    ("mend", "roll", "David roll 9"),
    ("second round", "roll", "Anna roll 4"),
    ("build", "wonder", "Anna wonder gardens E2"),
    ("yield", "roll", "Ben roll 10"),
    ("theft", "steal", "Ben steal gardens F2"),
    ("seven", "roll", "Clara roll 7"),
    ("robber", "robber", "Clara robber F2"),
)
_MENDS = {"mend": "slip"}


class Step(NamedTuple):
    id: str
    action: str
    entry: e.Entry
    position: int  # where the entry goes among the others
    replaces: bool
    before: tuple[e.Entry, ...]  # the game while this step is due

    @property
    def number_rolled(self) -> int | None:
        return self.entry.move.number if isinstance(self.entry.move, e.Roll) else None

    @property
    def wonder(self) -> str | None:
        return self.entry.move.wonder.id if isinstance(self.entry.move, e.Erect | e.Steal) else None

    @property
    def place(self) -> Place | None:
        return next(iter(places_of(self.entry.move)), None)

    def row_in(self, game: Game) -> int:
        """Where the entry goes in the log, which may hold comments too."""
        rows = [number for number, row in enumerate(game.rows) if row.line.entry]
        return rows[self.position] if self.replaces else len(game.rows)

    def answer_to(self, game: Game, question: Question) -> Answer | None:
        """The answer that leads on to this step's entry. None if the question is about something else."""
        draft = question.draft
        if draft.action != self.action or draft.retry or any(id != self.wonder for id in draft.given("wonder")):
            return None
        if question.key == "player":
            return next((answer for answer in question.answers if answer.player == self.entry.player), None)
        if question.player != self.entry.player or question.row != self.row_in(game):
            return None
        return next(filter(self._is_meant, question.answers), None)

    @property
    def after(self) -> tuple[e.Entry, ...]:
        return (*self.before[: self.position], self.entry, *self.before[self.position + 1 :])

    def is_done_by(self, proposal: Proposal) -> bool:
        return _entries(proposal.plan.revision.version.rows) == self.after

    def _is_meant(self, answer: Answer) -> bool:
        if answer.place:
            return answer.place == self.place
        return answer.id in (self.wonder, str(self.number_rolled))


class Tour:
    def __init__(self, live: LiveGame) -> None:
        """`live` is the game of `scratch_game`, as it begins."""
        self.live, self._header = live, live.game.header
        self.steps: list[Step] = []
        entries = _entries(live.game.rows)
        for id, action, line in _SCRIPT:
            entry, position = read_entry(line.split(), live.game.state), len(entries)
            if id in _MENDS:
                position = next(len(step.before) for step in self.steps if step.id == _MENDS[id])
            self.steps.append(Step(id, action, entry, position, id in _MENDS, entries))
            entries = self.steps[-1].after

    @property
    def step(self) -> Step | None:
        """The one that is due. None after the last, and while the game is not as the tour needs it."""
        game = self.live.game
        if game.header != self._header:
            return None
        entries = _entries(game.rows)
        return next((step for step in self.steps if step.before == entries), None)

    @property
    def is_over(self) -> bool:
        return _entries(self.live.game.rows) == self.steps[-1].after

    @property
    def is_on_course(self) -> bool:
        return self.is_over or self.step is not None

    def take_back_detour(self) -> bool:
        """Returns the game to the last step that it was at. False if undo and redo do not lead there."""
        game, first = self.live.game, self.steps[0]
        while not self.is_on_course:
            was_undone_too_far = game.entry_count < len(first.before) and not game.ends_in_a_correction
            if was_undone_too_far:
                self.live.redo()
                return self.is_on_course
            if not isinstance(self.live.undo(), Saved):
                return False
        return True


def scratch_game() -> LiveGame:
    """The game at the tour's start. The data folder should be a scratch one."""
    live = LiveGame(saved_games.read(saved_games.TOUR), SavedFile(saved_games.new_path()))
    live.save()
    return live


def _entries(rows: Sequence[Row]) -> tuple[e.Entry, ...]:
    return tuple(row.line.entry for row in rows if row.line.entry)
