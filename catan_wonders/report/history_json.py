"""What `history --json` prints. docs/history.schema.json is made from these models."""

from pydantic import BaseModel, Field

from catan_wonders.insight import history
from catan_wonders.insight.records import Kind
from catan_wonders.kit.errors import printable
from catan_wonders.report.json_fields import Rounded


class Game(BaseModel):
    file: str
    date: str | None = Field(description="YYYY-MM-DD, of the first entry whose time has a date.")
    finished: bool
    winner: str | None
    points: dict[str, int] = Field(description="By name, in seating order.")
    ranks: dict[str, int] = Field(description="The winner is first alone. Equal points share a rank.")
    luck: dict[str, Rounded] = Field(description="In cards, as in `stats`.")
    wonders: dict[str, str] = Field(description="The owner of each wonder that stands at the end.")
    turns: int
    minutes: Rounded | None = Field(description="The sum of the timed turns; null unless most turns are timed.")


class Share(BaseModel):
    games: int
    wins: int
    by_chance: Rounded = Field(description="The wins to expect if every player of a game had the same chance.")


class Player(Share):
    mean_points: Rounded
    cards_rolled: int = Field(description="From the dice in all games, with those that the bank could not pay.")
    cards_expected: Rounded
    luck: Rounded = Field(description="cards_rolled - cards_expected")


class Record(BaseModel):
    value: Rounded
    player: str | None = Field(description="Null for the longest game.")
    file: str
    date: str | None


class Skipped(BaseModel):
    file: str
    line: int | None
    message: str


class History(BaseModel):
    """The results of many games of catan-wonders. Only finished games count, and each player has one spelling."""

    games: list[Game] = Field(description="Oldest first, unfinished ones too.")
    players: dict[str, Player] = Field(description="Most wins first.")
    seats: list[Share] = Field(description="From the first seat on.")
    wonders: dict[str, Share] = Field(description="How often each stood at the end, and how often its owner won.")
    records: dict[Kind, Record] = Field(description="Those that somebody has set.")
    skipped: list[Skipped]


def history_model(found: history.History) -> History:
    games = [_game(game) for game in found.games]
    finished = [game for game in games if game.finished]
    return History(
        games=games,
        players={player.name: _player(player) for player in found.players},
        seats=[Share(**seat._asdict()) for seat in found.seats],
        wonders={id: Share(**share._asdict()) for id, share in found.wonders.items()},
        records={
            kind: Record(value=value, player=player, file=finished[game].file, date=finished[game].date)
            for kind, value, player, game in found.records
        },
        skipped=[Skipped(file=printable(str(file)), line=line, message=why) for file, line, why in found.skipped],
    )


def _game(played: history.Played) -> Game:
    file, game = played
    return Game(
        file=printable(str(file)),
        date=game.began.date().isoformat() if game.began else None,
        finished=game.finished,
        winner=game.winner.name if game.winner else None,
        points={player.name: player.points for player in game.players},
        ranks={player.name: player.rank for player in game.players},
        luck={player.name: player.luck for player in game.players},
        wonders={id: player.name for player in game.players for id in player.wonders},
        turns=game.turns,
        minutes=game.minutes,
    )


def _player(player: history.Player) -> Player:
    return Player(
        **player.share._asdict(),
        mean_points=player.mean_points,
        cards_rolled=player.rolled,
        cards_expected=player.expected,
        luck=player.luck,
    )
