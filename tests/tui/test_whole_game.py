"""An evening for four, by keys alone, from the new-game screen to the win."""

from catan_wonders.model.entries import Roll
from catan_wonders.notation.header import read_header
from catan_wonders.report.position_json import position
from catan_wonders.store import saved_games
from tests.games import BASE

TILES = "bsw" + "gows" + "wgdob" + "sbgw" + "ogs"
CHIPS = "4 11 3 9 5 10 8 6 2 11 9 10 8 4 5 3 6 12".replace(" ", "")
HARBOURS = "3go3s33bw"


class Evening:
    def __init__(self, screen):
        self.screen = screen

    async def act(self, budget, keys, place=None, *calls):
        before = self.screen.count
        await self.screen.press(keys)
        if place and self.screen.prompt and self.screen.picks_place:  # a sole site is not asked for
            await self.screen.pick(place)
        assert self.screen.count - before <= budget
        for call in calls:
            assert call in self.screen.words, self.screen.text

    async def roll(self, *numbers, calls=()):
        for number in numbers:
            await self.act(1 if number < 10 else 2, str(number))
        await self.act(0, "", None, *calls)


async def test_a_whole_game_by_keys(show):
    screen = await show()
    evening = Evening(screen)
    act, roll = evening.act, evening.roll
    await screen.press("Anna<enter>Ben<enter>Cleo<enter>Dirk<enter><enter>a")
    await act(65, f"b{TILES}{CHIPS}{HARBOURS}<enter>", None, "Anna: first settlement")
    assert screen.state.board == read_header(BASE.splitlines())[0].board

    start = screen.count
    for corner in ("C3.n", "C4.se", "D2.se", "B4.ne", "E3.n", "B1.se", "D1.nw"):
        await act(3, "", corner)
    await act(3, "", "A1.n", "Anna takes 1 brick.", "Anna rolls first")

    await roll(5, calls=["Anna 1 ore", "Ben 1 wood", "Cleo 1 ore", "Dirk 1 wood"])
    await roll(8, 6, 9, 4)
    await act(2, "c", "C3.n", "Anna builds a city at 5-10")
    await roll(6)
    await act(2, "c", "C4.se")
    await roll(3)
    await act(2, "c", "D2.se")
    await roll(11, calls=["Anna –", "Ben 2 ore"])
    await act(2, "c", "B4.ne")
    await roll(8)
    await act(3, "wg", "B3", "Anna builds the Hanging Gardens", "The card goes on wood 10, under the chip")
    await roll(10, calls=["Anna 3 wood (1 from the Hanging Gardens)", "Ben 1 wool"])
    await act(3, "wl", "C4", "On every 11, Ben also takes a card of choice")
    await roll(11, calls=["2 ore , 1 card of choice from the Great Library"])
    await roll(9, 6)
    await act(3, "wp", "C3", "The Pyramids sleep under the robber", "Pyramids A asleep")

    await roll(7, calls=["Everyone over seven cards discards half to the bank", "Ben: where does the robber go?"])
    await act(1, "", "B3", "The Gardens sleep", "The Pyramids are awake", "Ben draws a card from Anna")
    await roll(10, calls=["nothing: the robber keeps 3 wood; the Gardens sleep"])
    await roll(7, calls=["Dirk: who has more than seven cards?"])
    await act(3, "bc<enter>", None, "Anna gets the cards discarded by Ben and Cleo")
    await act(1, "", "C4", "The Library sleeps")
    await roll(11, calls=["the robber keeps 2 ore; the Library sleeps"])
    await roll(4)
    await act(3, "ww", "C4", "The robber is trapped: only Ben collects there")
    await roll(11, calls=["1 card of choice from the Great Library", "despite the robber"])
    await roll(7)
    await act(
        2, "a<enter>", None, "fewest points first: Cleo (3), Dirk (3), Ben (5)", "The Great Wall holds the robber"
    )
    await roll(5, 6)
    await act(2, "c", "D1.nw")
    await act(3, "wc", "D1.nw", "Ben trades 1 brick and a different card for one")
    await roll(9)
    await act(
        3, "wo", "D2.se", "2 from Anna, 2 from Ben and 1 from Dirk", "Points compared: Cleo (3), Anna (5), Ben (7)"
    )
    await roll(8)
    await act(3, "wi", "B4.ne", "may now complete an open ship line")
    await act(2, "ld", None, "Dirk holds the longest trade route")

    await act(4, "gao", "C3.n", "Anna takes the Oracle from Cleo", "2 from Ben")
    await roll(3, 6)
    await act(4, "xcw", None, "Cleo destroys Ben's wonder, the Great Wall", "The robber is free")
    await roll(12, 4)
    for hex in ("D2", "C5", "E2"):
        await act(3, "ka", hex, "The robber goes to")
        await roll(6, 8, 5, 9)
    assert screen.state.army == 0
    await roll(2)
    await act(2, "c", "A1.n")
    await act(4, "s", "B3.ne")
    await act(2, "la", None, "Anna holds the longest trade route", "could win this turn")
    await act(2, "c", "B3.ne")
    await roll(7)
    await act(3, "ad<enter>", None, "Anna is over seven too")
    await act(1, "<escape>", None, "robber not moved")
    await act(2, "va", None, "Anna wins!", "15 points")

    turns = sum(isinstance(row.line.entry.move, Roll) for row in screen.game.rows)
    assert (screen.count - start) / turns <= 3.5
    saved = saved_games.read(screen.path)
    assert saved.text() == screen.game.text()
    assert position(saved.state, 0).winner == "Anna"
    assert [line for line in screen.saved if any(verb in line for verb in ("wonder", "steal", "destroy"))] == [
        "Anna wonder gardens B3",
        "Ben wonder library C4",
        "Anna wonder pyramids C3",
        "Ben wonder wall C4",
        "Ben wonder colossus D1.nw",
        "Cleo wonder oracle E2.n",
        "Dirk wonder lighthouse B4.ne",
        "Anna steal oracle C3.n",
        "Cleo destroy wall",
    ]

    await act(2, "r<enter>", None, "Ben: first settlement")
    assert screen.state.board == saved.state.board
    assert [seat.colour for seat in screen.state.seats] == ["blue", "white", "orange", "red"]
    assert len(saved_games.saved()) == 2
