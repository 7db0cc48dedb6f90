"""A seeded player who knows only what `play` offers."""

from catan_wonders.play import Draft, Question, Reader, Ready, actions, dry_run, due, roller
from catan_wonders.play.questions import SWITCH
from catan_wonders.web.pages.taps import Tap, opened, signed

ALL = Reader(sees_all=True)
WANTED = {
    "wonder": 30,
    "city": 30,
    "settlement": 30,
    "steal": 4,
    "destroy": 2,
    "buy": 6,
    "knight": 20,
    "trade": 6,
    "sail": 60,
    "road": 0.5,
    "roll": 0,
    "ship": 3,
    "attack": 0.3,
}
RARE = ("point", "longest", "end")


def to_the_end(game, draft, chance):
    """Answers at random. Each draft goes through JSON, as it would to a phone and back."""
    for _ in range(60):
        question = dry_run(game, opened(signed(Tap("ask", draft))).draft, ALL)
        if isinstance(question, Ready):
            return question
        assert isinstance(question, Question) and question.answers and not question.warning, question
        closing = [answer for answer in question.answers if not answer.good and answer.id != SWITCH]
        draft = question.answered(chance.choice(closing if closing and chance.random() < 0.8 else question.answers))
    raise AssertionError(f"{draft} never ends")


def offered(game, players=None):
    return [draft for player in players or game.state.players for draft in actions(game, player, ALL)]


def next_draft(game, chance):
    steps, state = [step for step in due(game) if not step.draft.cursor], game.state
    if steps and (steps[0].is_owed or state.to_place or chance.random() < 0.9):
        return chance.choice(steps).draft
    player = state.current if chance.random() < 0.8 else chance.choice(state.players)
    # With prices, a player saves up for a while. Without them everything is always possible, and must be rarer.
    is_saving = state.hands[player].size < 7 if state.settings.hands else chance.random() < 0.6
    drafts = [] if is_saving and chance.random() < 0.8 else offered(game, [player])
    weights = [0.02 if draft.action in RARE else WANTED.get(draft.action, 1) for draft in drafts]
    return chance.choices([Draft("roll", roller(game)), *drafts], [2, *weights])[0]
