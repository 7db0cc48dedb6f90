import pytest

from tests.games import matched


def test_match_drops_owed_steps_and_lasts_until_anyones_roll():
    table = matched("roll 7; match; Dirk city B2.n")
    assert table.owed == ""
    assert table.why_not("end") == "turn.matching"
    table.play("Cleo roll 2")
    assert (table.json["current"], table.why_not("Dirk settlement D2.n")) == ("Cleo", "turn.other")


def test_pieces_need_no_price_and_no_connection_and_bring_no_income():
    table = matched("settlement B2.n; roll 2; match", hands="on", routes="on", island_bonus=2)
    table.play("settlement B7.n; city C3.n; road D1.sw; ship D4.ne; reveal D5 ore6")
    assert (table.each("cards")[0], table.each("points")[0], table.owed) == (0, 4, "")


def test_wonders_have_no_one_time_effect():
    table = matched("city B4.ne; ship B5.nw; Ben hand ore; wonder oracle B4.ne", hands="on", routes="on")
    assert (table.json["last_oracle"], table.allows("rob Ben")) == (None, False)
    table.play("wonder lighthouse B4.ne")
    assert not table.allows("line B5.ne B6.nw")


def test_terrain_wonder_sites_and_distance_are_still_checked():
    table = matched("city B2.n", routes="on")
    assert table.why_not("city B5.n") == "settlement.no_land"
    assert table.why_not("Ben city B2.ne") == "settlement.too_close"
    assert table.why_not("road B5.ne") == "road.no_land"
    assert table.why_not("wonder pyramids A1") == "pyramids.not_desert"
    assert table.why_not("robber B5") == "robber.not_land"


def test_robber_and_pirate_are_just_placed():
    table = matched("Ben city C3.n; Ben wonder wall C3; Ben hand ore; robber C3; robber C3; robber B3", hands="on")
    table.play("Dirk pirate B5")
    assert (table.json["robber"], table.json["pirate"], table.owed) == ("B3", "B5", "")


def test_development_cards_are_set_as_they_lie():
    table = matched("buy; point; knights 3", hands="on")
    anna = table.json["players"]["Anna"]
    assert (anna["development_cards"], anna["knights"], anna["points"], table.json["deck"]) == (1, 3, 3, 20)
    table.play("knights 2; roll 2")
    assert (table.json["largest_army"], table.allows("knight")) == (None, True)


def test_anything_can_be_removed():
    table = matched("Ben city B2.n; Ben settlement B4.ne; Ben road B2.ne; Ben ship B5.nw", routes="on")
    table.play("Ben wonder oracle B2.n; remove road B2.ne; remove ship B5.nw; remove settlement B4.ne")
    assert table.why_not("remove settlement B2.n") == "remove.nothing"
    assert "no longer a city for the Oracle" in table.play("remove city B2.n")
    table.play("remove wonder oracle")
    assert (table.each("points")[1], table.each("route")[1], table.json["wonders"]["oracle"]) == (0, 0, None)


def test_removing_a_rival_mends_a_route():
    assert matched("road A1.nw; road A1.ne; Ben city A1.n; remove city A1.n", routes="on").each("route")[0] == 2


@pytest.mark.parametrize("entry", ["remove city B2.n", "remove wonder oracle", "knights 2"])
def test_its_entries_are_refused_at_other_times(entry):
    assert matched("city B2.n; wonder oracle B2.n; roll 2").why_not(entry) == "match.needed"
