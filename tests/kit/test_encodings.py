import random

import bs4.dammit
import pytest

from catan_wonders.kit.errors import Problem
from catan_wonders.kit.lines import decode, text_of

LETTERS = "abcäöüßéñÃ¶€’Łžğ李😀"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_unusual_names_are_read_as_they_were_written(encoding):
    chance = random.Random(encoding)
    for _ in range(300):
        line = f"players Jörg {''.join(chance.choices(LETTERS, k=4))}".encode(encoding, "ignore").decode(encoding)
        assert decode(line.encode(encoding)) == [line]


def test_no_installed_guesser_has_a_say(monkeypatch):
    monkeypatch.setattr(bs4.dammit, "_chardet_dammit", lambda _: pytest.fail("the encoding was guessed"))
    chance = random.Random(1)
    for data in (b"", b"\xef\xbb\xbf", *(chance.randbytes(40) for _ in range(200))):
        assert "\ufffd" not in text_of(data)


def test_utf_16_without_its_mark_is_refused():
    with pytest.raises(Problem, match="zero bytes"):
        decode("players Anna Ben".encode("utf-16-be"))
