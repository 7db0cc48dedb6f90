"""What would come of a draft. Nothing here writes."""

from catan_wonders.kit.errors import Problem
from catan_wonders.play.asking import conduct, ready
from catan_wonders.play.drafts import Draft
from catan_wonders.play.interview import Interview, Pointless, Rejected, Unanswered
from catan_wonders.play.questions import Question, Ready
from catan_wonders.play.reader import Reader
from catan_wonders.play.refusals import Refused, refusal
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


def dry_run(game: Game, draft: Draft, reader: Reader) -> Ready | Question | Refused:
    """Like `ask`, but a draft that would be refused is not `Ready`."""
    outcome = attempt(game, draft, reader)
    return ready(outcome) if isinstance(outcome, Interview) else outcome
