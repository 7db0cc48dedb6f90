"""What would come of a draft. Nothing here writes."""

from catan_wonders.kit.errors import Problem
from catan_wonders.kit.words import listed
from catan_wonders.play.asking import conduct
from catan_wonders.play.drafts import Draft
from catan_wonders.play.interview import Interview, Pointless, Rejected, Unanswered
from catan_wonders.play.questions import Question, Ready
from catan_wonders.play.reader import TABLE, Reader
from catan_wonders.play.refusals import Refused, refusal
from catan_wonders.text import entries
from catan_wonders.text import questions as say
from catan_wonders.timeline.game import Game


def attempt(game: Game, draft: Draft, reader: Reader) -> Interview | Question | Refused:
    """The finished interview, its next question, or why it has no end."""
    try:
        return conduct(game, draft, reader)
    except Unanswered as unanswered:
        return unanswered.question
    except Rejected as rejected:
        return refusal(game, draft, rejected, reader)
    except Pointless as pointless:
        return Refused("rule", str(pointless), draft)
    except Problem as problem:
        return Refused(problem.code, problem.message, draft)


def dry_run(game: Game, draft: Draft, reader: Reader = TABLE) -> Ready | Question | Refused:
    """The draft's next question, what it would write, or why it would be refused."""
    outcome = attempt(game, draft, reader)
    return _ready(outcome) if isinstance(outcome, Interview) else outcome


def _ready(done: Interview) -> Ready:
    draft = done.submitted
    if draft.action == "dice":  # they are thrown when the draft is submitted
        return Ready(draft, (), say.ROLLS_DICE(player=done.name(done.entries[-1].player)))
    return Ready(
        draft, tuple(done.entries), done.summary or listed(entries.with_player(done.state, one) for one in done.entries)
    )
