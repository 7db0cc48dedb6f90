"""Who traded with whom and who robbed whom, in each form."""

import re

import pytest

from catan_wonders.insight.statistics import statistics
from catan_wonders.kit.rows import plain, width_of
from catan_wonders.kit.words import speaking
from catan_wonders.report.statistics_json import statistics_model
from catan_wonders.report.terminal.exchanges import exchanges_chart
from catan_wonders.report.web.page import page
from catan_wonders.timeline.game import Game
from tests.insight.tables import ODD_NAMES, renamed, table
from tests.random_games import random_game


def stats_of(game):
    return statistics(game.start, game.rows)


def test_every_form_shows_the_same_counts():
    stats = stats_of(
        table(
            *("Anna buy", "Anna hand 6 wood", "Ben hand 5 ore", "Anna roll 7", "Anna robber A1", "Anna rob Ben ore"),
            *("Anna trade Ben 2 wood for ore", "Anna trade bank 4 wood for wool", "Anna monopoly ore"),
            settings=["hands on"],
        ).game
    )
    anna, ben, *_ = statistics_model(stats).model_dump()["players"].values()
    assert anna["traded_with"]["Ben"] == {"trades": 1, "cards_given": 2, "cards_received": 1}
    assert (anna["bank_trades"], anna["robberies"]) == (1, {"Ben": 1, "Cleo": 0, "Dirk": 0})
    assert [ben["cards"][field] for field in ("robbed", "lost_to_monopoly", "lost_to_oracle")] == [1, 3, 0]
    rows = [" ".join(plain(row).split()) for row in exchanges_chart(stats, 80)]
    assert rows[2:5] == ["A B C D bank A B C D monopoly", "A Anna 1 · · 1 1 · · ·", "B Ben 1 · · · · · · 3"]
    counts = "".join(re.findall(r'<td class="count[^>]*>(\d+)<', page(stats)))
    assert counts == "1001" + "1000" + "0" * 8 + "100" + "0" * 9 + "0300"


def test_what_nobody_entered_is_not_shown_as_zero():
    stats = stats_of(table("Anna roll 2", "Anna monopoly ore").game)
    assert "No trades or robberies were entered." in plain(exchanges_chart(stats, 80)[1])
    assert "<table" not in page(stats)
    assert statistics_model(stats).players["Ben"].cards.lost_to_monopoly is None


@pytest.mark.parametrize("language", ["en", "de"])
def test_six_players_fit_every_width(language):
    stats = stats_of(Game.read(renamed(random_game(2, players=6).text(), ODD_NAMES).splitlines()))
    with speaking(language):
        for width in range(56, 120, 3):
            assert max(map(width_of, exchanges_chart(stats, width))) == width
