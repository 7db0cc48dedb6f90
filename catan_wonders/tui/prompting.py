"""One prompt at a time: from a key to a draft, and from what came of it to the next prompt."""

import time
from dataclasses import replace

from catan_wonders import play
from catan_wonders.kit.screen.mode import CANCEL, Mode
from catan_wonders.kit.screen.rows import plain
from catan_wonders.play import Draft, LiveGame, Outcome, Proposal, Question, Refused, Saved, Stale, log, why
from catan_wonders.play.carrying_on import carried_on
from catan_wonders.text.screen import prompts as say
from catan_wonders.tui import keys
from catan_wonders.tui.map.border import CLICKS
from catan_wonders.tui.map.view import PANS, MapView
from catan_wonders.tui.prompts.command import TextPrompt
from catan_wonders.tui.prompts.kinds import prompt_for
from catan_wonders.tui.prompts.labels import KeptLetters
from catan_wonders.tui.prompts.may_stand import MayStandPrompt
from catan_wonders.tui.prompts.places import Surroundings
from catan_wonders.tui.prompts.preview import PreviewPrompt
from catan_wonders.tui.prompts.prompt import Confirm, Interrupted, Prompt, QuestionPrompt, Reply
from catan_wonders.tui.prompts.refusal import RefusalPrompt

_SETTLING_TIME = 3.0  # seconds after somebody else has answered a prompt, in which a key may still be meant for it


class Prompting(Mode):
    def __init__(self, live: LiveGame, letters: KeptLetters | None = None) -> None:
        self.live, self.letters = live, letters or KeptLetters()
        self.map = MapView()
        self.prompt: Prompt | None = None
        self.notice = ""  # stands in for the news until the next key
        self.seen = live.version
        self.now = time.monotonic
        self._is_touched = False  # the scribe started the prompt, or has typed into it
        self._deaf_until = 0.0
        self._pasted: list[str] = []

    # What each screen decides for itself.

    def press_outside_a_prompt(self, key: str) -> None:
        raise NotImplementedError

    def explain(self, reasons: list[why.Reason]) -> None:
        raise NotImplementedError

    def saved(self) -> None:
        """After a change that leaves nothing to ask."""

    def dismissed(self) -> None:
        """After a prompt was closed without a change."""

    def look_up(self, key: str) -> None:
        """A key that a prompt which opened by itself has no use for."""

    # From a key to the game.

    @property
    def takes_text(self) -> bool:  # type: ignore[override]
        return self.prompt is not None and self.prompt.takes_text

    @property
    def question(self) -> Question | None:
        return self.prompt.question if isinstance(self.prompt, QuestionPrompt) else None

    @property
    def is_unasked(self) -> bool:
        """The prompt opened by itself, so the call stays in view and undo still works."""
        return self.question is not None and self.question.draft.due and not self.question.draft.cursor

    def press(self, key: str) -> None:
        self.notice = ""
        if self._ignores(key):
            return
        if self.prompt is None:
            self.press_outside_a_prompt(key)
        else:
            self._is_touched = True
            self._press_in(self.prompt, key)

    def click(self, x: int, y: int) -> None:
        if self.prompt and not self._ignores("click"):
            self._follow(self.prompt.click(x, y))

    def _ignores(self, key: str) -> bool:
        if self.now() >= self._deaf_until:
            return False
        self._deaf_until = 0.0 if key == "escape" else self.now() + 1  # the rest of a burst goes the same way
        self.notice = "" if key == "escape" else say.KEY_IGNORED()
        return True

    def _press_in(self, prompt: Prompt, key: str) -> None:
        if key in CLICKS.values():
            self.map.pan(key)
        elif prompt.takes_text:
            if not self._follow(prompt.press(key)):
                self._cancel()
        elif key in CANCEL:
            if not prompt.take_back():
                self._go_back(key)
        elif key in keys.UNDO and not self.is_unasked:
            self._cancel()
        elif key in (*keys.UNDO, *keys.REDO) and self.is_unasked:
            self.show(self.live.undo() if key in keys.UNDO else self.live.redo())
        elif not self._follow(prompt.press(key)):
            self._press_beside(prompt, key)

    def _follow(self, reply: Reply) -> bool:
        if isinstance(reply, Confirm):
            assert isinstance(self.prompt, PreviewPrompt)
            self.show(self.live.confirm(self.prompt.proposal, reply.choice))
        elif isinstance(reply, Draft):
            self.go(reply)
        return reply is not False

    def _press_beside(self, prompt: Prompt, key: str) -> None:
        """The keys that mean the same in every prompt."""
        question = self.question
        refused = prompt.refused if isinstance(prompt, RefusalPrompt) else None
        if key in PANS:
            self.map.pan(key)
        elif key.startswith(keys.PLAYER_CLICKED) and question:
            self._choose_player(question, int(key.removeprefix(keys.PLAYER_CLICKED)))
        elif key in keys.TABS and question:
            self._change_player(question, key == "tab")
        elif key in keys.TABS and refused and refused.draft:
            self.go(play.for_another_player(self.live.game, refused.draft, key == "tab"))
        elif key in ("<", ">") and question and (draft := question.earlier if key == "<" else question.later):
            self.go(draft)
        elif key == prompt.why_key and refused:
            self.explain(why.why_refused(self.live.game.state, refused.rules))
        elif key == prompt.why_key and isinstance(prompt, MayStandPrompt):
            self.explain(prompt.verdict.reasons)
        elif question is None and key in ("enter", *keys.DIGITS):
            self._cancel()
            if key != "enter" and self.prompt is None:
                self.press_outside_a_prompt(key)
        elif question and self.is_unasked:
            self._press_in_a_step(question, "y" if key == prompt.why_key else key)

    def _press_in_a_step(self, question: Question, key: str) -> None:
        if key not in keys.DIGITS:
            self.look_up(key)
        elif question.yields_to_a_roll:  # the table went on without answering
            self.prompt = None
            self.press_outside_a_prompt(key)
        else:
            self.notice = say.ANSWER_FIRST()

    def _choose_player(self, question: Question, player: int) -> None:
        """As an answer, if the question takes one; else as the player whose entry it is."""
        answer = next((one for one in (*question.answers, *question.others) if one.player == player), None)
        if answer:
            self.go(question.answered(answer))
        elif draft := play.for_player(self.live.game, question.draft, player):
            self.go(draft)

    def _change_player(self, question: Question, forwards: bool) -> None:
        players = sorted((a for a in (*question.answers, *question.others) if a.player is not None), key=lambda a: a.id)
        if question.kind == "player" and players and not question.draft.due:
            # The question is for a player already, so Tab moves the one whom Enter takes.
            order = players if forwards else players[::-1]
            at = order.index(question.default) + 1 if question.default in order else 0
            self._open(replace(question, default=order[at % len(order)]))
        else:
            self.go(play.for_another_player(self.live.game, question.draft, forwards))

    def _go_back(self, key: str) -> None:
        """Backspace takes back one answer. Esc leaves the prompt, and skips a step to which nothing was answered."""
        question = self.question
        before = question and question.draft.taken_back()
        if before and (key == "backspace" or self.is_unasked):
            self.go(before)
        elif question and question.skip and key == "escape":
            self.go(question.answered(question.skip))
        elif self.is_unasked:
            self.prompt = self.prompt if question and question.skip else None
        else:
            self._cancel()

    def _cancel(self) -> None:
        self.prompt, self._pasted = None, []
        self.dismissed()

    def start(self, action: str) -> None:
        self._is_touched = True
        self.go(Draft(action))

    def go(self, draft: Draft) -> None:
        self.show(self.live.submit(draft))

    def ask_unasked(self, draft: Draft) -> None:
        question = play.ask(self.live.game, draft)
        if isinstance(question, Question):
            self._is_touched = False
            self._open(question)

    def _open(self, question: Question) -> None:
        self.prompt = prompt_for(question, Surroundings(self.map, self.letters, log.revealed(self.live.game)))

    def show(self, outcome: Outcome | Question) -> None:
        self.seen = self.live.version
        match outcome:
            case Question():
                self._open(outcome)
            case Proposal():
                self.prompt = PreviewPrompt(outcome)
            case Refused() if outcome.title:
                self.prompt = RefusalPrompt(outcome, self.live.game.state)
            case Refused() if isinstance(self.prompt, TextPrompt) and outcome.reasons:
                self.prompt.complaint = outcome.reasons
            case Refused(reasons=said) | Stale(message=said):
                self._cancel()
                self.notice = said
            case Saved(next=Draft() as following):
                self.go(following)
            case Saved():
                self.prompt = None
                self.saved()
                self._type_next_pasted_line()

    def paste(self, lines: list[str]) -> None:
        """Each line waits for its own Enter, so that a paste enters nothing unseen."""
        first, *self._pasted = [line for line in lines if line.strip()] or [""]
        self._type(first)

    def _type_next_pasted_line(self) -> None:
        if self._pasted and self.stack.top is self:
            self.go(Draft("typed"))
            self._type(self._pasted.pop(0))

    def _type(self, text: str) -> None:
        if isinstance(self.prompt, TextPrompt):
            self.prompt.waiting = len(self._pasted)
            for character in text[: self.prompt.editor.limit]:
                self.prompt.press(character)

    def catch_up(self) -> None:
        """After a change that was made elsewhere: the prompt goes on if it still makes sense."""
        if self.seen == self.live.version:
            return
        added, self.seen = self.live.added_since(self.seen), self.live.version
        prompt, question = self.prompt, self.question
        draft = question and carried_on(self.live.game, play.Held(question.draft, question.key, question.player), added)
        asked = draft and play.ask(self.live.game, draft)
        if prompt and isinstance(asked, Question):
            self._open(asked)
            assert self.prompt
            self.prompt.go_on_from(prompt)
        elif prompt and self._is_touched and not isinstance(prompt, Interrupted):
            self.prompt = Interrupted(plain(prompt.title()).strip())
        elif not isinstance(prompt, Interrupted):
            self.prompt = None
            self.saved()
            if prompt:
                self._deaf_until = self.now() + _SETTLING_TIME
            elif self.prompt:  # a key that was meant as a command must not answer it
                self._deaf_until = self.now() + _SETTLING_TIME / 4
