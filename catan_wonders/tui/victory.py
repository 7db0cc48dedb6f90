"""The end of a game."""

from collections.abc import Callable

from catan_wonders.kit.screen.mode import CANCEL, Mode
from catan_wonders.kit.screen.rows import Hint, Row, Span, box, centred, clipped, fit, paragraph, plain, width_of
from catan_wonders.kit.screen.theme import badge
from catan_wonders.play import LiveGame, log, tables, view
from catan_wonders.text import terms
from catan_wonders.text.actions import SHORT
from catan_wonders.text.screen import table as say
from catan_wonders.tui.host import Host
from catan_wonders.tui.keys import BY_KEY
from catan_wonders.tui.options import Option, option_rows
from catan_wonders.tui.pages import table_rows
from catan_wonders.tui.sharing import sharing_choices

_TEMPLE = (
    "      ▄▄███▄▄      ",
    "  ▄▄███████████▄▄  ",
    " ▀██▀▀██▀▀▀██▀▀██▀ ",
    "  ██  ██   ██  ██  ",
    "▄█████████████████▄",
)


class Victory(Mode):
    def __init__(self, host: Host, live: LiveGame, run: Callable[[str], None]) -> None:
        """`run` takes a command of the main screen."""
        self.host, self.live, self.run = host, live, run
        self.remark = ""  # the guided tour's last words

    def press(self, key: str) -> None:
        shared = {choice.key: choice.then for choice in sharing_choices(self.host, self.live)}
        if key in shared:
            shared[key]()
        elif key == "r":
            self.host.rematch()
        elif key in ("u", "i", "q"):
            self.run(BY_KEY[key].id)
        elif key in (*CANCEL, "enter"):
            self.close()

    def _head(self, width: int) -> list[Row]:
        shown, rolls = view(self.live.game), log.roll_count(self.live.game)
        if shown.state.winner is None:
            return [[Span(say.ENDED(), "bold")], [Span(say.ROLLS(rolls=rolls), "$dim")]]
        winner = shown.players[shown.state.winner]
        banner = Span(f"  {say.WINS(player=clipped(winner.name, width - 32))}  ", badge(winner.colour))
        summary = say.WIN_SUMMARY(points=terms.POINTS(winner.points), rolls=rolls)
        return [[Span("★ ★ ★  ", "$accent"), banner, Span("  ★ ★ ★", "$accent")], [Span(summary, "$dim")]]

    def _foot(self, width: int) -> list[Row]:
        options = [Option(key, [Span(label)], then) for key, label, then, _ in sharing_choices(self.host, self.live)]
        remark = paragraph(self.remark, width, "bold $dark on $mark") if self.remark else []
        return [[], *option_rows(options, width), *remark]

    def draw(self, width: int, height: int) -> list[Row]:
        state, inner = self.live.game.state, width - 4
        table = table_rows(state.seats, tables.points_table(state), inner)
        rows = [*self._head(inner), *(fit(row, max(map(width_of, table))) for row in table)]
        below = self._foot(inner)
        if len(rows) + len(below) > height - 2:  # the table's blank rows give way first
            rows = [row for row in rows if plain(row).strip()]
        rows = [*rows[: height - 2 - len(below)], *below]
        if len(rows) + len(_TEMPLE) < height - 2:
            rows = [*([Span(line, "$accent")] for line in _TEMPLE), [], *rows]
        above: list[Row] = [[] for _ in range((height - 2 - len(rows)) // 2)]
        hints = [Hint("r", say.REMATCH()), Hint("i", SHORT["statistics"]()), Hint("u", SHORT["undo"]())]
        hints += [Hint("q", SHORT["menu"]()), Hint("escape", say.TO_BOARD())]
        return box("", [*above, *(centred(row, inner) for row in rows)], hints, width, height)
