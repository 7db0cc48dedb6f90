"""Games as people type them into a notes app."""

import pytest

from catan_wonders.kit.errors import Problem
from catan_wonders.kit.lines import MAX_ENTRIES, clock, moment
from catan_wonders.text.corrections import FLAG
from catan_wonders.timeline.game import Game

BOARD = "set setup free\nrow wood11 wool4 ore3\nrow grain6 desert brick2 wool8\n"
START = f'players Anna Ben "Mary Jo"\n{BOARD}'


def read(text):
    return Game.read(text.split("\n"))


def problem_of(text):
    with pytest.raises(Problem) as raised:
        read(text)
    return raised.value


@pytest.mark.parametrize(
    ("line", "seats"),
    [
        *((f"players Anna {word} Ben", "Anna:red Ben:blue") for word in ("und", "AND", "&", "/", "+", ";")),
        ("players Anna;Ben; Cleo", "Anna:red Ben:blue Cleo:white"),
        ("Players: Anna, Ben und Cleo.", "Anna:red Ben:blue Cleo:white"),
        ("- Spieler : Anna,Ben", "Anna:red Ben:blue"),
        ("players Anna blue, Ben red", "Anna:blue Ben:red"),
        ("players Anna blau und Ben rot.", "Anna:blue Ben:red"),
        ("players Anna:blue Ben:red.", "Anna:blue Ben:red"),
        ("players Anna (blau) und Ben", "Anna:blue Ben:red"),
        ("players Anna(grün) Ben [weiß]", "Anna:green Ben:white"),
        ('players "Mary Jo" white;"Ben" (rot)', "Mary Jo:white Ben:red"),
        ("players Anna, Rosa, Ben", "Anna:red Rosa:blue Ben:white"),
        ("players Anna Rosa", "Anna:red Rosa:blue"),
        ("players Anna Rosa Ben, Cleo", "Anna:red Rosa:blue Ben:white Cleo:orange"),
        ('players Anna "Rosa", Ben', "Anna:red Rosa:blue Ben:white"),
        ("players Anna Rosa:pink, Ben", "Anna:red Rosa:pink Ben:blue"),
        ("players Anna/Ben Cleo", "Anna/Ben:red Cleo:blue"),
        ('players Und:green "and" & :black', "Und:green and:red &:black"),
        ("players Anna Jr.", "Anna:red Jr.:blue"),
        ("players Anna: blue Ben", "Anna:blue Ben:red"),
    ],
)
def test_the_players_line(line, seats):
    game = read(f"{line}\n{BOARD}")
    assert " ".join(f"{name}:{colour}" for name, colour in game.header.seats) == seats
    assert read(game.text()).header.seats == game.header.seats


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        *((f"{mark}Ben roll 8", "Ben roll 8") for mark in ("- ", "* ", "• ", "– ", "12. ", "3) ", "-", "1.")),
        ("1. roll 8.", "roll 8"),
        ("Ben:roll 8 .", "Ben roll 8"),
        ('- "Mary Jo": city B2.n. # hers', '"Mary Jo" city B2.n # hers'),
        ("- ! Ben: robber A1.", "! Ben robber A1"),
        ("Anna trade Ben: wool for ore.", "Anna trade Ben wool for ore"),
        ("Ben roll 8. @19:04", "Ben roll 8 @19:04"),
        ("Ben roll 8 @19:04.", "Ben roll 8 @19:04"),
        ("- Ben points +1 cloth: two.", 'Ben points +1 "cloth: two."'),
        ("Ben roll 8\n-", "Ben roll 8"),
    ],
)
def test_an_entry(typed, plain):
    assert read(START + typed).text() == read(START + plain).text()


def test_the_header():
    typed = "1. catan-wonders 2.\n2. players: Anna Ben\n- set hands on.\n- row: wood6 ore3.\n- row sea wool4 .\n"
    plain = "catan-wonders 2\nplayers Anna Ben\nset hands on\nrow wood6 ore3\nrow sea wool4 .\n"
    assert read(typed + "* harbour A1.nw 3:1.").text() == read(plain + "harbour A1.nw any").text()


def test_a_player_who_looks_like_a_habit_is_still_that_player():
    game = read(f"players Anna - 1. Startler\n{BOARD}- set hands on\n1. roll 8\nstart: roll 8\n- Anna roll 8")
    assert [row.line.entry.player for row in game.rows] == [1, 2, 3, 0]


def test_the_complaint_is_about_the_line_without_its_habits():
    assert problem_of(START + "4. Ben: rol 8.").message.startswith("“rol” is not an action")


class TestTitle:
    @pytest.mark.parametrize(
        "title", ["Spieleabend am Freitag", "Weltwunder 2026", "Catan @ home", '"Anna', "Catan-Abend 3", "25.12.2026"]
    )
    def test_it_is_saved_as_a_comment(self, title):
        assert read(f"{title}\n\ncatan-wonders 2\n{START}").text().startswith(f"catan-wonders 2\n# {title}\nplayers")

    @pytest.mark.parametrize(
        ("line", "said"),
        [
            ("playrs Anna Ben", "Did you mean “players”?"),
            ("- Speiler: Anna Ben", "Did you mean “spieler”?"),
            ("ste hands on", "put # before it"),
            ("catan wonders 2", "should read “catan-wonders 2”"),
            ("catan-wnoders 2", "should read “catan-wonders 2”"),
            ("great-wall 1", "of another kind"),
        ],
    )
    def test_a_mistyped_header_line_is_none(self, line, said):
        problem = problem_of(f"{line}\n{START}")
        assert (problem.line, said in problem.message) == (1, True)

    def test_only_the_first_line_is_one(self):
        assert problem_of(f"Friday\nat home\n{START}").line == 2

    def test_alone_it_is_no_game(self):
        assert "holds no game" in problem_of("Friday").message


@pytest.mark.parametrize(("time", "shown"), [("19:04", "19:04"), ("9:04", "09:04"), ("23:59:30", "23:59")])
def test_a_time_of_day_is_kept_as_typed(time, shown):
    game = read(f"{START}roll 8 @{time}")
    assert (game.text().endswith(f" @{time}\n"), moment(time), clock(game.rows[0].line.time)) == (True, None, shown)


@pytest.mark.parametrize("time", ["24:00", "19:60", "19", "noon"])
def test_an_impossible_time_of_day(time):
    assert "is not a time" in problem_of(f"{START}roll 8 @{time}").message


def test_masses_of_comments_share_rows_and_all_survive():
    comments = [f"# {number}" for number in range(MAX_ENTRIES)]
    body = "\n".join([*comments, f"{FLAG.de}Anna buy", "# more", "Anna roll 8", "# last"])
    game = read(START + body.replace("\n", " \n\n ,\t"))
    assert [row.line.comment for row in game.rows[1:]] == [f"{FLAG.de}Anna buy", "# more", "", "# last"]
    assert game.text().endswith(f"\n{body}\n")
    assert problem_of(f"{START}{body}\nnonsense").line == MAX_ENTRIES + 9
