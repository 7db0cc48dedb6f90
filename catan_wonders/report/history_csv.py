"""The history as a spreadsheet, written as Excel expects it in the reader's language."""

import csv
import io
import unicodedata

from catan_wonders.insight.history import History
from catan_wonders.kit.errors import printable
from catan_wonders.kit.words import language
from catan_wonders.text import history as say
from catan_wonders.text.rulebook import WONDERS
from catan_wonders.text.statistics import number

_BYTE_ORDER_MARK = "\ufeff"  # without it, Excel reads UTF-8 as Windows-1252
CSV_START = f'{_BYTE_ORDER_MARK}"Dat'  # in both languages; it tells this file from one that must not be replaced


def history_csv(history: History) -> str:
    """A row for each player of each finished game."""
    sheet = io.StringIO()
    sheet.write(_BYTE_ORDER_MARK)
    delimiter = ";" if language() == "de" else ","
    csv.writer(sheet, delimiter=delimiter, quoting=csv.QUOTE_ALL).writerow(title() for title in say.CSV_COLUMNS)
    writer = csv.writer(sheet, delimiter=delimiter)
    for count, (file, game) in enumerate(history.finished, 1):
        for seat, player in enumerate(game.players, 1):
            writer.writerow(
                [
                    game.began.date().isoformat() if game.began else "",
                    count,
                    as_text(player.name),
                    seat,
                    player.points,
                    player.rank,
                    1 if player.won else 0,
                    player.rolled,
                    number(player.expected, 2),
                    number(player.luck, 2),
                    " + ".join(WONDERS[id].short() for id in player.wonders),
                    game.turns,
                    "" if game.minutes is None else round(game.minutes),
                    as_text(printable(file.name)),
                ]
            )
    return sheet.getvalue()


def as_text(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from running the cell as a formula.

    >>> as_text("=1+1"), as_text("Anna-Lena")
    ("'=1+1", 'Anna-Lena')
    """
    is_formula = unicodedata.normalize("NFKC", cell).lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if is_formula else cell
