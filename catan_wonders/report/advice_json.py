"""What `check --advise --json` prints. docs/advice.schema.json is made from these models."""

from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, Field

from catan_wonders.board.tiles import RESOURCES
from catan_wonders.insight import advisor, attacks, moves, threats
from catan_wonders.insight.worth import Worth
from catan_wonders.model.state import State
from catan_wonders.report import advice_words, move_words
from catan_wonders.report.json_fields import Rounded, where, who


class Rate(BaseModel):
    cards: int = Field(description="So many buy one card.")
    resource: str | None = Field(description="Exactly one of the cards is of this resource; null if any mix will do.")


class Line(BaseModel):
    ships: int
    shore: str
    route: int | None = Field(description="The player's longest route after it; null while routes are off.")
    may_settle: bool = Field(description="At that shore. If not, then at none that the line could reach.")


class Site(BaseModel):
    site: str
    points: int = Field(description="With those for the longest route, if the wonder's line wins it.")
    cards_a_round: Rounded = Field(description="More than without the wonder, while it is awake.")
    asleep: bool
    traps_robber: bool
    others_lose_a_round: Rounded
    protects_a_round: Rounded
    others_get_a_round: Rounded
    cards_on_a_seven_now: int | None
    draws: dict[str, int] | None
    line: Line | None
    rates: list[Rate]


class Opening(BaseModel):
    """What to build first, and the best site that it opens."""

    upgrade: str | None
    ship: str | None
    opens: Site


class Prospect(BaseModel):
    wonder: str
    owner: str | None
    fits_board: bool
    sites: list[Site] = Field(description="The best first. For the owner, the one where it stands.")
    openings: list[Opening]


class Means(BaseModel):
    can_pay: Literal["yes", "maybe", "trade", "maybe-trade", "no"]
    lacks: dict[str, int] = Field(description="For certain.")
    cards_short: int = Field(description="At least.")


class Pick(BaseModel):
    wonder: str
    site: str
    can_build: bool = Field(description="No other piece and no theft comes first. The price is not looked at.")
    reason: str = Field(description="In the language in use.")


class Move(BaseModel):
    kind: moves.Kind
    wonder: str | None
    place: str | None
    wins: bool
    reason: str = Field(description="One sentence, in the language in use.")


class PlayerAdvice(BaseModel):
    moves: list[Move] = Field(description="Up to three, the best first. None in a finished game.")
    means: Means | None = Field(description="Null while hands are off.")
    picks: list[Pick] = Field(description="Up to three wonders to go for, the best first.")
    wonders: list[Prospect] = Field(description="The best first.")


class Gain(BaseModel):
    kind: Literal["settlement", "city", "wonder", "route", "army", "theft", "point", "wait", "scenario"]
    points: int
    wonder: str | None


class Attack(BaseModel):
    wonder: str
    owner: str
    by: str
    to: list[str] = Field(description="The best first. Empty if the wonder could only be destroyed.")


class Advice(BaseModel):
    """The wonder advisor's findings for a game of catan-wonders."""

    rolls_a_round: int
    players: dict[str, PlayerAdvice]
    could_win: dict[str, list[Gain]] = Field(description="One way for each player who could.")
    attacks: list[Attack]
    assumptions: list[str] = Field(description="In the language in use.")


def advice_model(state: State, advices: Sequence[advisor.Advice], found: Sequence[attacks.Attack]) -> Advice:
    names = [seat.name for seat in state.seats]
    asked = [advice.player for advice in advices]
    ways = {names[player]: threats.way_to_win(state, player, player in asked) for player in state.players}
    return Advice.model_validate(
        {
            "rolls_a_round": len(names),
            "players": {names[advice.player]: _player(state, advice) for advice in advices},
            "could_win": {
                name: [{"kind": g.kind, "points": g.points, "wonder": g.wonder and g.wonder.id} for g in way]
                for name, way in ways.items()
                if way
            },
            "attacks": [
                Attack(wonder=wonder.id, owner=names[owner], by=names[by], to=list(map(state.board.name, sites)))
                for wonder, owner, by, sites in found
            ],
            "assumptions": advice_words.assumptions(state, advices),
        }
    )


def _player(state: State, advice: advisor.Advice) -> PlayerAdvice:
    means = None
    if advice.means:
        lacks = {name: count for name, count in zip(RESOURCES, advice.means.lacks, strict=True) if count}
        means = Means(can_pay=advice.means.verdict, lacks=lacks, cards_short=advice.means.short)
    picks = [
        Pick(wonder=pick.wonder.id, site=state.board.name(pick.site), can_build=pick.can_build, reason=pick.reason)
        for pick in advice_words.picks(state, advice)
    ]
    best = [_move(state, move) for move in moves.best_moves(state, advice.player)]
    wonders = [_prospect(state, prospect) for prospect in advice.prospects]
    return PlayerAdvice(moves=best, means=means, picks=picks, wonders=wonders)


def _move(state: State, move: moves.Move) -> Move:
    wonder, place = move.wonder.id if move.wonder else None, where(state, move.place)
    return Move(kind=move.kind, wonder=wonder, place=place, wins=move.wins, reason=move_words.reason(state, move))


def _prospect(state: State, prospect: advisor.Prospect) -> Prospect:
    return Prospect(
        wonder=prospect.wonder.id,
        owner=prospect.standing and who(state, prospect.standing.owner),
        fits_board=prospect.fits_board,
        sites=[_site(state, site) for site in prospect.sites],
        openings=[
            Opening(upgrade=where(state, upgrade), ship=where(state, ship), opens=_site(state, site))
            for upgrade, ship, site in prospect.openings
        ],
    )


def _site(state: State, worth: Worth) -> Site:
    line = worth.line
    return Site(
        site=state.board.name(worth.site),
        points=worth.points,
        cards_a_round=worth.a_round,
        asleep=worth.asleep,
        traps_robber=worth.frees,
        others_lose_a_round=worth.shuts_out,
        protects_a_round=worth.protects,
        others_get_a_round=worth.feeds,
        cards_on_a_seven_now=worth.on_a_seven,
        draws=None if worth.draws is None else {state.seats[other].name: count for other, count in worth.draws},
        line=line
        and Line(ships=line.ships, shore=state.board.name(line.shore), route=line.route, may_settle=line.may_settle),
        rates=[Rate(cards=n, resource=None if kind is None else RESOURCES[kind]) for n, kind, _ in worth.rates],
    )
