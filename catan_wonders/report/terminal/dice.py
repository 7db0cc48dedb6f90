"""The dice against their odds."""

from catan_wonders.insight.luck import Dice
from catan_wonders.kit.rows import Row, Span, centred, paragraph
from catan_wonders.report import story
from catan_wonders.report.terminal.marks import column_cell, heading, share
from catan_wonders.text import statistics as say


def dice_chart(dice: Dice, width: int, height: int) -> list[Row]:
    legend = [Span("█", "$accent"), Span(f" {say.ROLLED()}  ░ {say.EXPECTED()}", "$dim")]
    title, verdict = heading(say.DICE(), width, legend), paragraph(story.fairness(dice), width, "$dim")
    if not dice.rolls:
        return [title, *verdict]
    levels = max(3, height - len(verdict) - 3)
    slot = min(9, width // len(dice.rolled))
    thin = 2 if slot > 7 else 1
    gap = 2 if slot > 5 else 1
    thick = slot - thin - gap
    most = max(*dice.rolled.values(), dice.expected(7))
    rows: list[Row] = [[] for _ in range(levels + 1)]
    for number, count in dice.rolled.items():
        rolled, expected = (share(value, most, 2 * levels) for value in (count, dice.expected(number)))
        for level, row in enumerate(reversed(rows)):
            if level == (rolled + 1) // 2:
                row.append(Span(_figure(count, thick).center(thick), "bold"))
            else:
                row.append(Span(column_cell(rolled, level) * thick, "$bad" if number == 7 else "$accent"))
            odds = column_cell(expected, level, " ·░")
            row.append(Span((odds * thin).ljust(slot - thick), "$dim"))
    rows.append([Span(str(number).center(thick).ljust(slot), "$dim") for number in dice.rolled])
    return [title, *(centred(row, width) for row in rows), *verdict]


def _figure(count: int, room: int) -> str:
    return str(count) if len(str(count)) <= room else f"{round(count / 1000)}k"
