from collections import Counter

import pytest

from catan_wonders.great_wall import referee, rules
from catan_wonders.great_wall.material import DECK, TILES
from catan_wonders.great_wall.moves import Claim, Cover, Draw, End, Play
from catan_wonders.great_wall.record import replay
from catan_wonders.great_wall.section import Section, Slot
from catan_wonders.kit.errors import Problem
from tests.great_wall.games import NAMES, WALLS, lines, played, random_game


def refusal(*decks, **rest):
    text = lines(*decks, **rest)
    with pytest.raises(Problem) as caught:
        replay(text)
    assert caught.value.line == len(text)
    return caught.value


def test_each_players_warriors_count_up():
    state = played("5 warrior wall", "2 warrior 5 wall", moves="play 1 warrior 5; draw; end; play 1 warrior 2")
    assert state.section(0).points() == {0: 15, 1: 3}


def test_a_noble_levels_every_card_but_not_a_tile():
    section = Section((3,), (Slot(0, "tower", tile=7), Slot(0, "gate"), Slot(1, "noble"), Slot(1, "rider")))
    assert section.points() == {0: -5, 1: 2}


def test_a_covered_warrior_drops_out_of_the_count():
    state = played("3 warrior 3 wall", "dragon 5 wall", moves="play 1 warrior 3; draw; end; cover 1 1")
    assert state.section(0).values() == [1, 1, 2]


def test_a_covered_noble_stays_covered_under_a_second_dragon():
    moves = "play 1 noble; play 1 tower; end; cover 1 1; play 1 gate; end; cover 1 1"
    state = played("noble tower dragon 3 wall", "dragon gate 4 wall", moves=moves)
    assert state.section(0).points() == {0: 4, 1: 2}
    assert state.section(0).cards()[:3] == [(0, "dragon"), (1, "dragon"), (0, "noble")]


def test_a_player_whose_only_card_is_covered_is_not_compared():
    moves = "play 1 wall; draw; end; cover 1 1; draw; end; draw; play 2 wall; end; claim 1 7"
    section = played(WALLS, "dragon 6 wall", moves=moves).section(0)
    assert (section.points(), section.leader()) == ({1: -6}, 1)


def test_a_lone_player_below_zero_takes_both_tiles_a_turn_later():
    moves = "play 1 wall; draw; end; draw; draw; end; claim 1 7; draw; play 1 wall; end; play 2 wall; play 2 wall"
    assert played(WALLS, WALLS, moves=moves).won == ((), ())
    state = played(WALLS, WALLS, moves=moves + "; end")
    assert (state.won, state.sections[0], state.claims) == (((3, 7), ()), Section((2, 1)), ())


def test_a_tie_scores_nothing():
    assert played(WALLS, WALLS, moves="play 1 wall; draw; end; play 1 wall; draw; end").claims == ()


def test_claims_of_a_turn_come_in_any_order():
    moves = "play 1 wall; play 2 wall; end; draw; draw; end; claim 2 4; claim 1 3"
    assert [section.tiles for section in played(WALLS, WALLS, moves=moves).sections] == [(7,), (5,)]


def test_riders_take_no_action_before_or_after_the_two():
    state = played("2 rider 5 wall", WALLS, moves="play 1 rider; draw; draw; play 2 rider; end")
    assert (state.current, state.section(1).points()) == (1, {0: 2})


def test_equal_pairs_are_set_aside_with_two_players_only():
    two = played(WALLS, WALLS, tiles="5 5 3 3 7 5 2 2 4 3")
    assert ([section.tiles for section in two.sections], two.aside) == ([(7, 5), (4, 3)], (5, 5, 3, 3, 2, 2))
    assert played(WALLS, WALLS, WALLS, tiles="5 5 3 3 7 5").section(0).tiles == (5, 5)


@pytest.mark.parametrize("tiles", ["7 3", "7 3 5", "7 3 5 5", "7 3 5 5 4"])
def test_the_game_ends_at_once_with_the_last_tile(tiles):
    moves = "play 1 wall; draw; end; draw; draw; end; claim 1 3; draw; play 1 wall; end; play 1 wall; play 1 wall; end"
    state = played("4 wall 3 gate", WALLS, tiles=tiles, moves=moves)
    assert state.phase == "turns"
    state = played("4 wall 3 gate", WALLS, tiles=tiles, moves=moves + "; play 1 wall; play 1 wall; end")
    assert (state.phase, state.sections, state.won, state.winners()) == ("over", (None, None), ((3,), (7,)), [1])


def test_no_section_at_all_is_a_game_that_is_over():
    assert played(WALLS, WALLS, tiles="7").winners() == [0, 1]


def test_everyone_else_gets_one_last_turn_even_if_they_run_out_too():
    moves = "draw; draw; end; play 1 wall; end; play 1 wall; end; play 2 wall; play 3 wall"
    assert played(WALLS, "wall", "wall", moves=moves).phase == "turns"
    state = played(WALLS, "wall", "wall", moves=moves + "; end")
    assert (state.phase, state.claims, state.current, state.winners()) == ("final", (1, 2), 0, [])


FINAL = "play 1 tower; play 2 gate; end; play 1 wall; play 2 wall; end"


def test_the_final_scoring_goes_in_section_order():
    assert refusal("tower gate", WALLS, moves=FINAL + "; claim 2 5").code == "owed"
    assert refusal("tower gate", WALLS, moves=FINAL + "; end").code == "owed"


@pytest.mark.parametrize(("tile", "won"), [(1, ((8, 1, 5), (4,))), (8, ((8, 5), (1, 4)))])
def test_whoever_leads_after_the_final_claim_gets_the_other_tile(tile, won):
    state = played("tower gate", WALLS, tiles="1 8 5 4", moves=f"{FINAL}; claim 1 {tile}; claim 2 5")
    assert (state.won, state.winners(), state.sections) == (won, [0], (None, None))


def test_a_final_claim_that_makes_a_tie_loses_the_other_tile():
    state = played("tower gate", WALLS, tiles="2 8 1 4", moves=f"{FINAL}; claim 1 2; claim 2 1")
    assert state.won == ((2, 1), ())


def test_in_a_tied_section_the_claimed_tile_still_goes_to_its_owner():
    moves = "play 1 gate; play 2 wall; end; play 2 wall; draw; end; claim 1 2; play 1 wall; end; play 1 wall; draw; end"
    state = played("gate 2 wall", WALLS, tiles="2 8 5 4", moves=moves)
    assert (state.phase, state.won, state.sections[0], state.section(1).tiles) == ("over", ((2,), ()), None, (5, 4))


def test_equal_fame_shares_the_win():
    moves = "play 1 wall; end; play 2 wall; end; claim 1 7; claim 2 2"
    assert played("wall", "wall", tiles="7 3 8 2", moves=moves).winners() == [0, 1]


def test_a_player_without_cards_passes():
    assert played("", WALLS, moves="end").first_out == 0


LEADING = "play 1 gate; play 1 wall; end; play 1 wall; draw; end"


@pytest.mark.parametrize(
    ("moves", "code", "cause"),
    [
        ("Ben draw", "turn", "Anna's turn"),
        ("end", "rule", "2 actions"),
        ("draw; end", "rule", "an action"),
        ("draw; play 1 wall; play 1 wall", "rule", "both actions"),
        ("play 1 wall; play 1 wall; draw", "rule", "both actions"),
        ("draw; draw", "cards", "pile is empty"),
        ("play 1 tower", "cards", "no tower"),
        ("play 1 wall 3", "cards", "only 2"),
        ("play 2 wall", "site", "no longer"),
        ("cover 1 1", "site", "no card at position 1"),
        ("play 1 wall; cover 1 1", "site", "owner's card"),
        ("claim 1 7", "rule", "cannot claim a tile"),
        (f"{LEADING}; draw", "owed", "section 1"),
        (f"{LEADING}; play 1 rider", "owed", "section 1"),
        (f"{LEADING}; claim 1 5", "rule", "7 and 3"),
        (f"{LEADING}; claim 1 7 3", "site", "(position 1, 2)"),
        (f"{LEADING}; claim 1 7; claim 1 3", "rule", "cannot claim a tile"),
        (
            "play 1 gate; draw; end; draw; draw; end; claim 1 3; play 1 wall 3; play 1 dragon; end; cover 1 1",
            "site",
            "a tile",
        ),
    ],
)
def test_refusals_name_their_cause(moves, code, cause):
    problem = refusal("gate 2 wall dragon rider wall", "dragon 6 wall", tiles="7 3", moves=moves)
    assert problem.code == code
    assert cause in problem.message


def test_a_last_rider_cannot_be_kept_back():
    assert refusal("rider", WALLS, moves="end").code == "rule"


def test_nothing_follows_the_end():
    assert "over" in refusal(WALLS, WALLS, tiles="", moves="draw").message


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_random_games_end_with_every_card_and_tile_accounted_for(players):
    for seed in range(15):
        text, states = random_game(players, seed)
        for state in (*states[::7], states[-1]):
            table = list(filter(None, state.sections))
            laid = [card for section in (*table, *(f.section for f in state.finished)) for card in section.cards()]
            for seat in range(players):
                own = [card for owner, card in laid if owner == seat]
                assert Counter([*state.hands[seat], *state.piles[seat], *own]) == DECK
            lost = [f.section.tiles[0] for f in state.finished if f.taker is None]
            tiles = [*state.stock, *state.aside, *lost, *sum(state.won, ())]
            assert Counter(tiles + [tile for section in table for tile in section.all_tiles()]) == TILES
        assert states[-1].winners()
        assert replay(text).state == states[-1]


@pytest.mark.parametrize("players", [2, 5])
def test_the_referee_accepts_exactly_the_legal_moves(players):
    for state in random_game(players, 1)[1][::2]:
        places, positions = range(len(state.sections)), range(1 + max(len(s.slots) if s else 0 for s in state.sections))
        accepted = set()
        for move in (
            Draw(),
            End(),
            *(Play(place, card, count + 1) for place in places for card in DECK for count in range(DECK[card])),
            *(Cover(place, position) for place in places for position in positions),
            *(Claim(place, tile, position) for place in places for tile in TILES for position in positions),
        ):
            try:
                referee.check(state, state.current, move, NAMES)
            except Problem:
                continue
            accepted.add(move)
        assert accepted == set(rules.legal_moves(state))
