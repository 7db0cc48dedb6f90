import pytest

ANNA = {
    "pyramids": ["B2"],
    "colossus": ["B5.nw"],
    "library": ["A1", "A2"],
    "gardens": ["A1", "A2"],
    "wall": ["A1", "A2", "B2", "B4"],
    "oracle": ["B2.n", "B5.nw"],
    "lighthouse": ["B5.nw"],
}


@pytest.fixture
def path(game_file):
    """It is Ben's turn, Anna has no cards, and the Oracle stands already: none of that counts."""
    return game_file(
        "set hands on", "city B4.ne", "city B2.n", "wonder oracle B2.n", "Ben settlement D2.n", "Ben roll 2"
    )


def test_it_lists_every_player_and_wonder(run, path):
    assert run("check", path, "--json").objects == [{"Anna": ANNA, "Ben": {wonder: [] for wonder in ANNA}}]


def test_player_and_wonder_narrow_the_same_object(run, path):
    assert run("check", path, "red", "--json").objects == [{"Anna": ANNA}]
    assert run("check", path, "--json", "an", "Hängende Gärten").objects == [{"Anna": {"gardens": ["A1", "A2"]}}]


@pytest.mark.parametrize("place", ["gardens A2", "gardens wood 10", "oracle 3-10", "lighthouse B4.ne"])
def test_a_legal_place(run, path, place):
    outcome = run("check", path, "Anna", *place.split(), "--json")
    assert (outcome.status, outcome.objects) == (0, [{"legal": True, "reasons": []}])


def test_an_illegal_place_gets_every_reason(run, path):
    outcome = run("check", path, "Ben", "gardens", "ore9", "--json")
    reasons = [
        "Ben has only a settlement at ore 9; a wonder needs a city.",
        "The Gardens need a wood, wool or grain hex.",
        "The Gardens need a chip other than 5, 6, 8 or 9.",
    ]
    assert (outcome.status, outcome.objects) == (1, [{"legal": False, "reasons": reasons}])


def test_in_words_it_offers_the_nearest_site_and_names_what_the_table_must_check(run, path):
    assert "Anna could build on wood 10 or on grain 3" in run("check", path, "Anna", "gardens", "B4").out
    assert "Check that one of your ships lies at the city" in run("check", path, "Anna", "lighthouse").out


@pytest.mark.parametrize("words", ["Zoe", "Anna sphinx", "Anna wall Z9", "Anna wall A1 A2"])
def test_unknown_words(run, path, words):
    outcome = run("check", path, *words.split(), "--json")
    assert (outcome.status, outcome.objects[0]["error"]["code"]) == (2, "syntax")
