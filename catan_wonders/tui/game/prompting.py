"""One prompt at a time: from a key to a draft, and from what the conversation shows to the next prompt."""

import time
from dataclasses import replace

from catan_wonders import play
from catan_wonders.kit.rows import Hint
from catan_wonders.play import Conversation, Draft, LiveGame, Question, Shown, log
from catan_wonders.text.actions import SHORT
from catan_wonders.text.screen import prompts as say
from catan_wonders.tui import keys
from catan_wonders.tui.game.prompts.command import TextPrompt
from catan_wonders.tui.game.prompts.kinds import prompt_for
from catan_wonders.tui.game.prompts.labels import KeptLetters
from catan_wonders.tui.game.prompts.pauses import Confirmation, Interrupted
from catan_wonders.tui.game.prompts.places import Surroundings
from catan_wonders.tui.game.prompts.preview import PreviewPrompt
from catan_wonders.tui.game.prompts.prompt import Confirm, Prompt, QuestionPrompt, Reply
from catan_wonders.tui.game.prompts.refusal import RefusalPrompt

_SETTLING_TIME = 3.0  # seconds after somebody else has answered a prompt, in which a key may still be meant for it


class Prompting:
    """Without `asks_steps`, no prompt opens by itself."""

    def __init__(self, live: LiveGame, letters: KeptLetters, asks_steps: bool = True) -> None:
        self.live, self.letters, self.asks_steps = live, letters, asks_steps
        self.conversation = Conversation(live)
        self.shown = Shown()
        self.prompt: Prompt | None = None
        self.notice = ""  # stands in for the news until the next key
        self.has_entered = False  # anything but an undo or a redo
        self.now = time.monotonic
        self._is_touched = False  # the scribe started the prompt, or has typed into it
        self._deaf_until = 0.0

    @property
    def question(self) -> Question | None:
        return self.prompt.question if isinstance(self.prompt, QuestionPrompt) else None

    @property
    def is_unasked(self) -> bool:
        """The prompt opened by itself, so the call stays in view and undo still works."""
        return self._is_a_step(self.question)

    def _is_a_step(self, question: Question | None) -> bool:
        """Not one that a correction has left open in the past."""
        if question is None or not question.draft.due:
            return False
        asked_for = (step.draft.cursor for step in play.due(self.live.game) if step.is_asked_for)
        return question.draft.cursor in (None, *asked_for)

    # From the conversation to a prompt.

    def go(self, draft: Draft) -> None:
        earlier, shown = self.prompt, self.conversation.enter(draft)
        self.has_entered |= shown.has_saved
        if not isinstance(earlier, TextPrompt):
            self.show(shown)
        elif shown.notice and not shown.has_saved:  # the line could not be read, and stays to be mended
            earlier.complaint = shown.notice
        elif earlier.waiting and shown.has_saved:
            self.show(self.conversation.enter(Draft("typed")))
            if isinstance(self.prompt, TextPrompt):
                self.prompt.text, *self.prompt.waiting = earlier.waiting
        else:
            self.show(shown)

    def show(self, shown: Shown) -> None:
        if self._is_a_step(shown.question) and not self.asks_steps:
            shown = replace(shown, question=None)
        self.shown, self.prompt = shown, self._prompt_for(shown)
        self.notice = shown.notice or self.notice
        held = shown.held
        self._is_touched = held.is_touched if held else not shown.is_idle

    def _prompt_for(self, shown: Shown) -> Prompt | None:
        if shown.question:
            return prompt_for(shown.question, Surroundings(self.letters, log.revealed(self.live.game)))
        if shown.ready:
            return Confirmation(shown.ready, shown.doubt)
        if shown.refused:
            return RefusalPrompt(shown.refused, self.live.game.state)
        return PreviewPrompt(shown.proposal) if shown.proposal else None

    def cancel(self) -> None:
        self.show(self.conversation.leave(self.question.draft if self.question else None))

    def reword(self) -> None:
        if self.conversation.is_behind:
            return
        if self.question:
            self.show(self.conversation.preview(replace(self.question.draft, waits=True)))
        elif self.shown.proposal:
            self.show(Shown(proposal=self.live.reworded(self.shown.proposal)))
        elif self.shown.held:
            self.show(self.conversation.carry_on(self.shown.held))

    def catch_up(self, is_watched: bool = True) -> None:
        """After a change that was made elsewhere, the prompt goes on if it still makes sense."""
        if not self.conversation.is_behind:
            return
        earlier, held, was_touched = self.prompt, self.shown.held, self._is_touched
        shown = self.conversation.closed() if earlier and not held else self.conversation.carry_on(held)
        if isinstance(earlier, Interrupted):
            return
        if earlier and shown.was_closed and (was_touched or not held):
            self.shown, self.prompt = Shown(), Interrupted(earlier.title().plain.strip())
            return
        self.notice = ""
        self.show(shown)
        if earlier and self.prompt and not shown.was_closed:
            self.prompt.go_on_from(earlier)
            self._is_touched = was_touched
        elif earlier and is_watched:
            self._deaf_until = self.now() + _SETTLING_TIME
        elif self.prompt and is_watched:  # a key that was meant as a command must not answer it
            self._deaf_until = self.now() + _SETTLING_TIME / 4

    # From a key to the conversation.

    def ignores(self, key: str) -> bool:
        """Call it first for each key and click."""
        self.notice = ""
        if self.now() >= self._deaf_until:
            return False
        self._deaf_until = 0.0 if key == "escape" else self.now() + 1  # the rest of a burst goes the same way
        self.notice = "" if key == "escape" else say.KEY_IGNORED()
        return True

    def press(self, key: str) -> bool:
        """False if there is no prompt, or it has no use for the key."""
        prompt = self.prompt
        if prompt is None:
            return False
        if isinstance(prompt, TextPrompt):
            if key == "escape" or (key == "backspace" and not prompt.text):
                self.cancel()
                return True
            return self.follow(prompt.press(key))
        if key in keys.CANCEL:
            if not prompt.take_back():
                self._go_back(key)
            return True
        if key in (*keys.UNDO, *keys.REDO) and self.is_unasked:
            return False
        if key in keys.UNDO:
            self.cancel()
            return True
        return self.follow(prompt.press(key)) or self._press_beside(prompt, key)

    def follow(self, reply: Reply) -> bool:
        if isinstance(reply, Confirm):
            assert self.shown.proposal
            self.show(self.conversation.choose(self.shown.proposal, reply.choice))
            self.has_entered |= self.shown.has_saved
        elif isinstance(reply, Draft):
            self.go(reply)
        elif reply:
            self._is_touched = True
        return reply is not False

    def _press_beside(self, prompt: Prompt, key: str) -> bool:
        """The keys that mean the same in every prompt."""
        question, refused = self.question, self.shown.refused
        if question:
            return self._press_beside_a_question(question, key)
        if key in keys.TABS and refused and refused.draft:
            self.go(play.for_another_player(self.live.game, refused.draft, key == "tab"))
            return True
        if key == "enter" or key in keys.DIGITS or isinstance(prompt, Confirmation):
            self.cancel()
            return key == "enter" or self.prompt is not None
        return False

    def _press_beside_a_question(self, question: Question, key: str) -> bool:
        if key.startswith(keys.PLAYER_CLICKED):
            self._choose_player(question, int(key.removeprefix(keys.PLAYER_CLICKED)))
        elif key in keys.TABS:
            self._change_player(question, key == "tab")
        elif draft := {"<": question.earlier, ">": question.later}.get(key):
            self.go(draft)
        elif key in keys.DIGITS and self.is_unasked and question.yields_to_a_roll:  # the table went on
            self.show(Shown())
            return False
        elif key in keys.DIGITS and self.is_unasked:
            self.notice = say.ANSWER_FIRST()
        else:
            return False
        return True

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
            self.show(Shown(replace(question, default=order[at % len(order)])))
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
        elif not (question and question.skip and self.is_unasked):
            self.cancel()

    def hints(self, prompt: Prompt) -> list[Hint]:
        """The last is the way out."""
        question, hints = self.question, prompt.hints()
        if question is None or isinstance(prompt, TextPrompt):
            return [*hints, Hint("escape", say.CANCEL())]
        if question.kind != "player":
            hints.append(Hint("tab", say.OTHER_PLAYER()))
        if self.is_unasked:
            hints += [Hint("u", SHORT["undo"]()), Hint(prompt.why_key, SHORT["why"]())]
        if self.is_unasked and question.state.to_place:  # the best moment to hand out the link
            hints.append(Hint("Q", SHORT["phones"]()))
        hints += [Hint("<", say.EARLIER())] if question.earlier else []
        hints += [Hint(">", say.LATER())] if question.later else []
        leave = question.skip.label if question.skip else say.LATER() if self.is_unasked else say.CANCEL()
        return [*hints, *prompt.rare_hints(), prompt.escape_hint(leave)]
