"""Every sample sequence, cut at every byte, through Textual's parser and against a set clock."""

from codecs import getincrementaldecoder
from itertools import zip_longest

import pytest
from textual import _parser, events
from textual._xterm_parser import XTermParser

from catan_wonders.kit.terminal.keys import pressed
from catan_wonders.kit.terminal.strays import Strays
from tests.kit.sequences import ALL


@pytest.fixture
def acting(monkeypatch):
    def keys_that_act(reads, gap, in_text=False):
        parser, decode, strays = XTermParser(), getincrementaldecoder("utf-8")().decode, Strays()
        now, keys = 0, []
        monkeypatch.setattr(_parser, "get_time", lambda: now)
        for data, pause in [*((data, gap) for data in reads), (b"", 0.2), (b"", 0.6), (b"$", 0)]:
            text = decode(data)
            for event in [*(parser.feed(text) if text else ()), *parser.tick()]:
                event.time = now
                keys += [event] if isinstance(event, events.Key) else []
            now += pause
        pairs = zip_longest(keys, keys[1:])
        return [pressed(key) for key, following in pairs if not strays.is_stray(key, following, in_text)]

    return keys_that_act


@pytest.mark.parametrize("gap", [0, 0.02])
def test_no_byte_of_a_sequence_acts_wherever_it_is_cut(acting, gap):
    for sequence, meaning in ALL.items():
        in_two = ([sequence[:cut], sequence[cut:]] for cut in range(len(sequence)))
        for reads in (*in_two, [bytes([byte]) for byte in sequence]):
            assert acting([b"1", *reads], gap) == ["1", *meaning, "$"], reads


def test_signs_that_begin_sequences_can_be_typed(acting):
    name = "[/]x ^_^ (2) §\\"
    assert acting([sign.encode() for sign in name], 0.03, in_text=True) == [*name, "$"]
    assert acting([b"my_game (2)"], 0, in_text=True) == [*"my_game (2)$"]


def test_quitting_gets_through_a_sequence_that_does_not_end(acting):
    assert acting([b"\x1b]11;rgb\x11"], 0) == ["ctrl+q", "$"]
