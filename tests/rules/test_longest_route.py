import pytest

from tests.games import matched

TOP = ["A1.nw", "A1.ne", "A2.nw", "A2.ne", "A3.nw", "A3.ne", "A3.e"]
MIDDLE = ["C1.nw", "C1.ne", "C2.nw", "C2.ne", "C3.nw", "C3.ne"]
BOTTOM = ["D1.sw", "D1.se", "D2.sw", "D2.se", "D3.sw", "D3.se"]
RING = ["B3.ne", "B3.e", "B3.se", "B3.sw", "B3.w", "B3.nw"]


def laid(name, edges, piece="road"):
    return "".join(f"{name} {piece} {edge}\n" for edge in edges)


def routes(*entries, **options):
    return matched("\n".join(entries), routes="on", **options)


def test_it_takes_five_pieces_and_is_worth_two_points():
    table = routes(laid("Anna", TOP[:4]), "roll 2")
    assert (table.each("route"), table.json["longest_route"]) == ([4, 0, 0, 0], None)
    assert "Anna takes the longest trade route (length 5)" in table.play("road A3.nw")
    assert table.each("points") == [2, 0, 0, 0]


@pytest.mark.parametrize(
    ("entries", "length"),
    [
        pytest.param(laid("Anna", [*TOP[:4], "A1.e"]), 4, id="a branch adds nothing"),
        pytest.param(laid("Anna", TOP[:2] + TOP[3:6]), 3, id="a gap"),
        pytest.param(laid("Anna", RING), 6, id="a ring"),
        pytest.param(laid("Anna", [*RING, "A2.e"]), 7, id="a ring with a tail"),
        pytest.param(laid("Anna", [*RING, "B2.ne", "B2.nw", "B2.w", "B2.sw", "B2.se"]), 11, id="two rings"),
        pytest.param(laid("Anna", RING) + "Ben settlement B3.n", 6, id="a ring with a rival on it"),
        pytest.param(laid("Anna", RING) + "Ben settlement B3.n; Cleo city B3.se", 4, id="a ring with two rivals"),
        pytest.param(laid("Anna", [*RING, "A2.e"]) + "Ben settlement B3.n", 6, id="a rival between ring and tail"),
        pytest.param(laid("Anna", TOP[:5]) + "Ben settlement A1.nw", 5, id="a rival at one end"),
        pytest.param(laid("Anna", TOP[:5]) + "Ben settlement A1.nw; Cleo city A3.n", 5, id="rivals at both ends"),
        pytest.param(laid("Anna", TOP[:5]) + "Ben settlement A2.n", 3, id="a rival in the middle"),
        pytest.param(laid("Anna", TOP[:5]) + "Anna city A2.n", 5, id="an own city in the middle"),
        pytest.param(laid("Anna", TOP[:5], "ship"), 5, id="ships alone"),
        pytest.param(laid("Anna", TOP[:5], "ship") + "Ben settlement A2.n", 3, id="a rival among ships"),
        pytest.param(laid("Anna", TOP[:3]) + laid("Anna", TOP[3:5], "ship"), 3, id="road meets ship"),
        pytest.param(
            laid("Anna", TOP[:3]) + laid("Anna", TOP[3:5], "ship") + "Ben settlement A2.n", 3, id="they meet at a rival"
        ),
    ],
)
def test_lengths(entries, length):
    assert routes(entries).each("route")[0] == length


def test_a_new_settlement_joins_roads_and_ships():
    table = routes(laid("Anna", TOP[:3]), laid("Anna", TOP[3:5], "ship"), "roll 2; settlement A2.n")
    assert (table.each("route")[0], table.json["longest_route"]) == (5, "Anna")


def test_the_holder_keeps_it_in_a_tie_and_loses_it_when_beaten():
    table = routes(laid("Ben", BOTTOM[:5]), laid("Anna", TOP[:4]), "roll 2; road A3.nw")
    assert table.json["longest_route"] == "Ben"
    table.play("road A3.ne")
    assert table.each("points") == [2, 0, 0, 0]


@pytest.mark.parametrize(
    ("ben", "cleo", "holder"),
    [
        pytest.param(5, 4, "Ben", id="to a third player"),
        pytest.param(5, 6, "Cleo", id="to the longer of two"),
        pytest.param(5, 5, None, id="to nobody if the others tie"),
        pytest.param(4, 4, None, id="to nobody if nobody has five"),
    ],
)
def test_a_cut_hands_on_the_card(ben, cleo, holder):
    table = routes(laid("Anna", TOP), laid("Ben", MIDDLE[:ben]), laid("Cleo", BOTTOM[:cleo]), "Dirk road A2.e")
    table.play("Dirk roll 2; settlement A2.ne")
    assert (table.each("route")[0], table.json["longest_route"]) == (4, holder)


def test_a_holder_who_is_cut_but_still_ties_keeps_it():
    table = routes(laid("Anna", TOP), laid("Ben", BOTTOM[:5]), "Dirk road A1.e; Dirk roll 2; settlement A1.ne")
    assert (table.each("route")[:2], table.json["longest_route"]) == ([5, 5], "Anna")


def test_a_card_that_was_set_aside_goes_to_the_first_who_leads_alone():
    table = routes(laid("Anna", TOP), laid("Ben", MIDDLE[:5]), laid("Cleo", BOTTOM[:5]), "Dirk settlement A2.ne")
    table.play("Cleo roll 2; road D3.se")
    assert table.json["longest_route"] == "Cleo"


def test_moving_a_ship_can_lose_it_but_not_in_passing():
    pieces = laid("Anna", TOP[:5], "ship"), "settlement A1.ne", laid("Ben", BOTTOM[:5]), "roll 2"
    table = routes(*pieces, "sail A3.nw A1.w")
    assert (table.each("route")[0], table.json["longest_route"]) == (5, "Anna")
    table = routes(*pieces, "match; ship B5.nw; Anna roll 2; sail A3.nw B5.ne")
    assert (table.each("route")[0], table.json["longest_route"]) == (4, "Ben")


def test_with_open_lines_off_only_closed_lines_count():
    table = routes("settlement A1.nw", laid("Anna", TOP[:5], "ship"), "road A1.w; roll 2", open_lines_count="off")
    assert table.each("route")[0] == 1
    table.play("settlement A2.ne")
    assert table.each("route")[0] == 5  # the road and four ships; the fifth is open
    table.play("set open-lines-count on")
    assert table.each("route")[0] == 6


def test_with_routes_off_the_table_names_the_holder():
    table = matched("roll 2; longest Cleo")
    assert table.each("points") == [0, 0, 2, 0]
    table.play("longest none")
    assert table.json["longest_route"] is None
    assert routes().why_not("longest Cleo") == "route.counted"
