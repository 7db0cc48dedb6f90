"""A game being played: what can be done, what is asked next, what came of it, and what everyone sees.

It knows no keys, terminal or browser. A front end starts a `Draft` from `actions` or `due`, shows the `Question` that
`dry_run` returns, and hands the answered draft to `LiveGame.submit`:

>>> from catan_wonders.play.games import game_in
>>> game = game_in(["players Anna Ben", "board pharos"]).game
>>> question = dry_run(game, due(game)[0].draft)
>>> question.kind, question.text, question.player
('place', 'first settlement', 0)

Everything is worded in the language that is being spoken:

>>> from catan_wonders.kit.words import speaking
>>> with speaking("de"):
...     dry_run(game, question.answered(question.answers[0])).summary
'Anna baut eine Siedlung bei Wolle 9 (A1.n)'
"""

from catan_wonders.play.carrying_on import Held
from catan_wonders.play.catalogue import ACTIONS
from catan_wonders.play.conversation import Conversation, Shown
from catan_wonders.play.drafts import Cursor, Draft
from catan_wonders.play.live import LiveGame, Outcome, Saved, Stale
from catan_wonders.play.proposals import Proposal
from catan_wonders.play.questions import Answer, Question, Ready
from catan_wonders.play.reader import TABLE, Reader
from catan_wonders.play.refusals import Refused
from catan_wonders.play.table import Table, Unsaved
from catan_wonders.play.trial import dry_run
from catan_wonders.play.turn import Due, actions, due, for_another_player, for_player, is_last_turn, roller
from catan_wonders.play.versions import Change
from catan_wonders.play.views import View, view

__all__ = [
    "ACTIONS",
    "TABLE",
    "Answer",
    "Change",
    "Conversation",
    "Cursor",
    "Draft",
    "Due",
    "Held",
    "LiveGame",
    "Outcome",
    "Proposal",
    "Question",
    "Reader",
    "Ready",
    "Refused",
    "Saved",
    "Shown",
    "Stale",
    "Table",
    "Unsaved",
    "View",
    "actions",
    "dry_run",
    "due",
    "for_another_player",
    "for_player",
    "is_last_turn",
    "roller",
    "view",
]
