"""The history as a page."""

from catan_wonders.insight.history import History, wins_over_time
from catan_wonders.kit.errors import printable
from catan_wonders.report import history_words
from catan_wonders.report.web.rendering import Person, render
from catan_wonders.text import history as history_text

_MOST_LINES = 6


def history_page(history: History) -> str:
    """In the language in use. It names skipped files without their folders, as the page leaves this computer."""
    people = [Person(player.name, player.colour, player.name.strip()[0].upper()[0]) for player in history.players]
    winners = [player.name for player in history.players[:_MOST_LINES] if player.share.wins]
    return render(
        "history.html",
        say=history_text,
        history=history,
        words=history_words,
        people={person.name: person for person in people},
        winners=people[: len(winners)],
        wins=wins_over_time(history, winners),
        skipped=[(printable(file.name), line, message) for file, line, message in history.skipped],
    )
