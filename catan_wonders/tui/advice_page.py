"""The advisor's figures in full: every wonder and site, the threats, and the assumptions."""

from rich.cells import cell_len

from catan_wonders.insight.advisor import Advice
from catan_wonders.insight.attacks import attacks
from catan_wonders.kit.names import initials
from catan_wonders.kit.screen.dialogs import Choice, Page
from catan_wonders.kit.screen.rows import Row, Span, clipped, padded, paragraph, wrap
from catan_wonders.kit.screen.theme import badge
from catan_wonders.model.state import State
from catan_wonders.play.advice import advice_for
from catan_wonders.report import advice_words as words
from catan_wonders.report.terminal.marks import bar, heading
from catan_wonders.text import advice as say
from catan_wonders.text.rulebook import WONDERS as WORDS

_NAME = 11
_PLACE = 17
_ROOM_FOR_BARS = 96


class AdvicePage(Page):
    """With hands on it shows what this player's hand lacks, and nothing about the make-up of any other."""

    def __init__(self, state: State, player: int) -> None:
        turn = Choice("tab", say.NEXT_PLAYER(), lambda: self._turn_to(state.after(player)))
        super().__init__(say.FOR_PLAYER(player=state.seats[player].name), self._rows, [turn])
        self.state, self.player = state, player

    def other_key(self, key: str) -> None:
        others = {"right": self.player + 1, "left": self.player - 1, "shift+tab": self.player - 1}
        others |= {f"@{player}": player for player in self.state.players}
        if key in others:
            self.close()
            self._turn_to(others[key] % len(self.state.seats))

    def _turn_to(self, player: int) -> None:
        self.stack.push(AdvicePage(self.state, player))

    def _rows(self, width: int) -> list[Row]:
        found = advice_for(self.state, self.player)
        rows = [self._seats(width)]
        if self.state.settings.wonders:
            has_cards = found.means is not None and found.means.verdict in ("yes", "trade")
            style = "" if found.means else "$dim"
            rows += paragraph(words.means(found.means), width, "$good" if has_cards else style)
            rows += [[], *self._overview(found, width)]
        else:
            rows += [[], *paragraph(say.WONDERS_OFF(), width)]
        rows += [[], heading(say.THREATS(), width), *self._threats(width)]
        if found.prospects:
            rows += [[], heading(say.EVERY_SITE(), width), *self._details(found, width)]
        rows += [[], heading(say.ASSUMPTIONS(), width)]
        for line in words.assumptions(self.state, [found]):
            rows += wrap([Span(line, "$dim")], width, 2)
        return rows

    def _seats(self, width: int) -> Row:
        seats = self.state.seats
        room = width // len(seats) - 5
        row: Row = []
        for player, (seat, initial) in enumerate(zip(seats, initials(seats), strict=True)):
            style = "bold underline $accent" if player == self.player else "$dim"
            click = f"@{player}"
            row += [Span(f" {initial} ", badge(seat.colour), click), Span(" ")]
            row += [Span(clipped(seat.name, room), style, click), Span(" ")]
        return row

    def _overview(self, found: Advice, width: int) -> list[Row]:
        summaries = [words.summary(self.state, self.player, prospect) for prospect in found.prospects]
        places = min(_PLACE, max(cell_len(text) for text in (say.BEST_SITE(), *(s.place for s in summaries)))) + 2
        bars = 13 if width >= _ROOM_FOR_BARS else 0
        most = max((prospect.best.a_round for prospect in found.prospects if prospect.best), default=0)
        titles = f"{'':{_NAME}}{say.POINTS():>3}  {padded(say.BEST_SITE(), places + bars)}{say.WORTH()}"
        rows = [[Span(titles, "$dim")]]
        for prospect, (place, worth, condition) in zip(found.prospects, summaries, strict=True):
            best = prospect.best
            buildable = bool(prospect.sites) and prospect.standing is None
            row = [
                Span(padded(WORDS[prospect.wonder.id].short(), _NAME), "bold" if buildable else "$dim"),
                Span(f"{best.points if best else prospect.wonder.points:3}  ", "$accent" if buildable else "$dim"),
            ]
            if best:
                row.append(Span(padded(place, places - 2) + "  ", "" if buildable else "$dim"))
                if bars:
                    row += [*bar(best.a_round, most, bars - 1, "$good" if buildable else "$dim"), Span(" ")]
                row += [Span(worth, "$good" if buildable else ""), Span(condition and f" · {condition}", "$dim")]
            else:
                row.append(Span(condition, "$dim"))
            rows += wrap(row, width, _NAME + 5 + (places + bars if best else 0))
        return rows

    def _threats(self, width: int) -> list[Row]:
        state = self.state
        wins, dangers = words.wins(state, [self.player]), words.raids(state, attacks(state))
        lines = [[Span("! ", "bold $bad"), Span(line, "bold $bad")] for line in wins]
        lines += [[Span("• ", "$accent"), Span(line)] for line in dangers]
        lines += [
            [Span(line, "$dim")] for line in words.all_clear(state, bool(wins), bool(state.wonders) and not dangers)
        ]
        return [row for line in lines for row in wrap(line, width, 2)]

    def _details(self, found: Advice, width: int) -> list[Row]:
        rows: list[Row] = []
        for prospect in found.prospects:
            about = words.heading(self.state, self.player, prospect)
            rows += wrap([Span(WORDS[prospect.wonder.id].name(), "bold"), Span(f"  {about}", "$dim")], width, 4)
            for place, worth in words.details(self.state, self.player, prospect):
                said = [Span(place, "$accent"), Span(f"  {worth}")] if place else [Span(worth)]
                rows += wrap([Span("  "), *said], width, 4)
        return rows
