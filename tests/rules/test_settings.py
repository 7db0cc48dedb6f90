import pytest

from catan_wonders.model.settings import CHOICES, Settings
from catan_wonders.text.rulebook import SETTING_GROUPS
from tests.games import matched, new_table


def test_the_defaults():
    assert " ".join(f"{name}={Settings().value(name)}" for name in CHOICES) == (
        "target=15 win=at-once routes=off hands=off setup=snake wonders=on island-bonus=0 open-lines-count=on "
        "shared-sites=on lighthouse-needs-ship=on lighthouse-shore=nearest trapped-robber-steals=off "
        "oracle-compares=before oracle-on-theft=on like-for-like=off road-building=at-once desert-divides=off "
        "big-box=off dice=table route-card=on army-card=on starting-settlements=2 pirate=on"
    )


def test_the_groups_hold_every_setting_once():
    assert sorted(name for _, names in SETTING_GROUPS for name in names) == sorted(CHOICES)


def test_every_value_can_be_set_during_a_game():
    for name, values in CHOICES.items():
        for value in values:
            assert matched(f"roll 2; match; set {name} {value}").state.settings.value(name) == value


@pytest.mark.parametrize("entry", ["target 2", "target 100", "island-bonus 3", "win on", "hands", "colour red"])
def test_other_values_are_unknown(entry):
    assert matched().refusal(f"set {entry}").code == "syntax"


@pytest.mark.parametrize("name", ["hands", "routes"])
def test_tracking_starts_only_before_the_first_piece_or_while_matching(name):
    table = new_table()
    assert table.allows(f"set {name} on")
    table.play("settlement B2.n")
    assert table.why_not(f"set {name} on") == f"set.{name}_late"
    table.play("match")
    assert table.allows(f"set {name} on")


def test_switching_hands_off_drops_their_steps():
    table = matched("Ben hand 8 ore; roll 7; set hands off", hands="on")
    assert (table.owed, table.each("cards")[1]) == ("Anna robber", None)


def test_switching_routes_off_leaves_the_card_with_its_holder():
    table = matched("road A1.nw; road A1.ne; road A2.nw; road A2.ne; road A3.nw; roll 2; set routes off", routes="on")
    assert (table.json["longest_route"], table.each("route")[0]) == ("Anna", None)


def test_switching_routes_off_in_the_set_up_drops_the_road():
    table = new_table("settlement B2.n; set routes off", routes="on")
    assert (table.json["current"], table.owed) == ("Ben", "")


def test_without_wonders_it_is_plain_catan():
    table = matched("city B2.n; roll 2", wonders="off")
    assert (table.why_not("wonder oracle B2.n"), table.sites("Anna", "oracle")) == ("wonder.off", "")


def test_wonders_rest_while_they_are_off():
    table = matched("city B2.n; wonder gardens A1; wonder wall B2; set wonders off; roll 3")
    assert (table.paid, table.each("points")[0]) == ({"Anna": {"grain": 2}}, 2)
    table.play("roll 7")
    assert table.owed == "Ben robber"
    table.play("set wonders on")
    assert (table.each("points")[0], table.owed) == (4, "")  # the Wall holds him again


@pytest.mark.parametrize("dice", ["table", "fair", "deck"])
def test_any_roll_is_accepted_whoever_rolls(dice):
    assert matched("roll 2; roll 2; roll 1 1", dice=dice).json["last_roll"]["number"] == 2


class TestBigBox:
    def test_the_bank_and_the_deck_are_those_of_five_players(self):
        for table in (matched(hands="on", big_box="on"), matched("set big-box on", hands="on")):
            table.play("city B2.n; hand 21 grain; roll 3")
            assert (table.paid, table.json["deck"]) == ({"Anna": {"grain": 2}}, 34)
            assert table.allows("! knights 20")

    def test_the_turns_stay_those_of_four(self):
        assert matched("roll 2", big_box="on").why_not("Ben settlement B2.n") == "turn.other"

    def test_it_is_set_before_the_first_piece(self):
        table = new_table("settlement B2.n")
        assert (table.why_not("set big-box on"), table.allows("set big-box off")) == ("set.box_late", True)


class TestAwardsSwitchedOff:
    ROADS = "road A1.nw; road A1.ne; road A2.nw; road A2.ne; road A3.nw"

    def test_the_route_is_measured_but_nobody_holds_it(self):
        table = matched(self.ROADS, routes="on", route_card="off")
        assert (table.json["longest_route"], table.each("route")[0], table.each("points")[0]) == (None, 5, 0)
        table.play("set route-card on")
        assert table.json["longest_route"] == "Anna"
        table.play("set route-card off")
        assert table.json["longest_route"] is None

    def test_the_table_cannot_award_it_either(self):
        table = matched("longest Ben; set route-card off")
        assert (table.json["longest_route"], table.why_not("longest Ben")) == (None, "route.no_card")

    def test_knights_are_counted_but_nobody_holds_the_army(self):
        table = matched("knights 2; roll 2; knight", army_card="off")
        assert (table.json["largest_army"], table.each("knights")[0]) == (None, 3)
        table.play("set army-card on")
        assert table.json["largest_army"] == "Anna"
        table.play("set army-card off")
        assert table.each("points")[0] == 0


class TestDesertDivides:
    BOARD = "row wood6 desert desert ore5 wool4"

    def bonus(self, start, corner, divides="on"):
        options = {"board": self.BOARD, "island_bonus": 2, "desert_divides": divides}
        return matched(f"settlement {start}; roll 2; settlement {corner}", **options).each("points")[0] - 2

    def test_the_land_beyond_a_desert_is_another_island(self):
        assert (self.bonus("A1.nw", "A4.nw"), self.bonus("A1.nw", "A4.nw", divides="off")) == (2, 0)
        assert self.bonus("A5.n", "A4.nw") == 0

    def test_a_corner_of_desert_alone_earns_nothing_and_is_on_no_island(self):
        assert (self.bonus("A1.nw", "A2.ne"), self.bonus("A2.ne", "A1.nw")) == (0, 2)
