"""The pages to read: the rules, and the log."""

from catan_wonders.great_wall.material import DECK
from catan_wonders.great_wall.record import Record
from catan_wonders.great_wall.screen.players import log_rows
from catan_wonders.great_wall.text import help as say
from catan_wonders.great_wall.text import table
from catan_wonders.great_wall.text.material import CARDS
from catan_wonders.kit.rows import KEY, Row, Span, padded, paragraph, wrap
from catan_wonders.kit.terminal.dialogs import Page
from catan_wonders.kit.words import Text, capitalised


def rules() -> Page:
    return Page(table.TITLE(), _rules)


def log(record: Record) -> Page:
    def rows(width: int) -> list[Row]:
        return log_rows(record.steps, record.seats, width) or [[Span(table.NO_MOVES())]]

    return Page(table.LOG(), rows, at_end=True)


def _rules(width: int) -> list[Row]:
    def chapter(heading: Text, rows: list[Row]) -> list[Row]:
        return [[], [Span(heading(), KEY)], *rows]

    def listing(entries: list[tuple[str, str]]) -> list[Row]:
        return [row for term, text in entries for row in wrap([Span(padded(term, 13), "bold"), Span(text)], width, 13)]

    cards = [(f"{count}× {capitalised(CARDS[card].name())}", CARDS[card].effect()) for card, count in DECK.items()]
    return [
        *paragraph(say.AIM(), width),
        *chapter(say.TURN_HEADING, listing([(step(), text()) for step, text in say.TURN])),
        *chapter(say.CARDS_HEADING, [*listing(cards), *paragraph(say.COVERING(), width)]),
        *chapter(say.END_HEADING, paragraph(say.END(), width)),
        *chapter(say.KEYS_HEADING, listing([(key(), text()) for key, text in say.KEYS])),
        *chapter(say.SIGNS_HEADING, listing([(sign, text()) for sign, text in say.SIGNS])),
        [],
        *paragraph(say.CREDIT(), width, "$dim"),
    ]
