"""The terminal's bytes, cut in every way, against a clock that the test sets."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from catan_wonders.kit.screen import win32
from catan_wonders.kit.screen.decoder import Decoder
from catan_wonders.kit.screen.keys import Key, Paste, Unreadable
from tests.kit.sequences import ALL

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)
ONE, TWO, ESCAPE = Key("1"), Key("2"), Key("escape")


def decoded(*parts, gap=0.0, encoding="utf-8"):
    """Bytes are reads, with `gap` after each. A number is a pause in seconds."""
    decoder, now, found = Decoder(encoding), 0.0, []
    for part in (*parts, 60):
        if isinstance(part, bytes):
            found += decoder.feed(part, now)
        now += gap if isinstance(part, bytes) else part
        if decoder.deadline is not None and decoder.deadline <= now:
            found += decoder.expire(decoder.deadline)
    return found


@pytest.mark.parametrize("sequence", ALL, ids=repr)
def test_a_sequence_means_the_same_wherever_it_is_cut(sequence):
    data, meant = b"1" + sequence + b"2", [ONE, *ALL[sequence], TWO]
    for gap in (0, 0.005, 0.02, 0.049):
        assert decoded(*(bytes([byte]) for byte in data), gap=gap) == meant
        for first in range(len(data)):
            for second in range(first, len(data)):
                assert decoded(data[:first], data[first:second] or 0, data[second:], gap=gap / 2) == meant


@seeded
@given(st.lists(st.sampled_from([*ALL, b"8"]), max_size=8), st.sets(st.integers(1, 120)))
def test_sequences_in_a_row_do_not_disturb_each_other(sequences, cuts):
    data, edges = b"".join(sequences), [0, *sorted(cuts), None]
    reads = [data[start:end] for start, end in pairwise(edges) if data[start:end]]
    assert decoded(*reads, gap=0.02) == [found for sequence in sequences for found in ALL.get(sequence, [Key("8")])]


@seeded
@given(st.lists(st.sampled_from([bytes([byte]) for byte in b"\x1b\x1b[[]OPM<;200~\\\x07\x9b\xc2\xe4\xff8u\r"])))
def test_any_bytes_mean_the_same_in_one_read_as_in_many_and_then_keys_work_again(noise):
    at_once = decoded(b"".join(noise), 11, b"1")
    assert decoded(*noise, 11, b"1", gap=0.001) == at_once and at_once[-1] == ONE


def test_a_lone_escape_waits_50_ms_and_owns_what_follows_in_that_time():
    assert decoded(b"\x1b", 0.051, b"1") == [ESCAPE, ONE]
    assert decoded(b"\x1b", 0.049, b"1", 0.1, b"2") == [TWO]
    assert decoded(b"\x1b", 0.1, b"\x1b") == [ESCAPE, ESCAPE]
    assert decoded(b"\x1b\x1b") == []


def test_a_report_that_a_slow_connection_holds_up_is_still_no_keys():
    assert decoded(b"\x1b", 0.3, b"[<35;40;12M1") == [ESCAPE, ONE]
    assert decoded(b"\x1b[<35;4", 1.5, b"0;12M1") == [ONE]
    assert decoded(b"\x1b", 0.6, b"[1") == [ESCAPE, Key("["), ONE]


@pytest.mark.parametrize("start", [b"\x1b[", b"\x1b]", b"\x1bP", b"\x1bO", b"\x1b[<35;4", b"\x1b]11;rgb"])
def test_a_sequence_without_an_end_does_not_block_the_keyboard(start):
    assert decoded(start, 2.1, b"1") == [ONE]
    assert decoded(start, b"\x11") == [Key("ctrl+q")]


@pytest.mark.parametrize(("start", "end"), [(b"\x1b]52;c;", b"\x1b\\"), (b"\x1b[", b"u")])
def test_a_sequence_of_any_length_is_swallowed(start, end):
    assert decoded(start, *[b"48" * 2000] * 50, end[:1], end[1:] + b"1", gap=0.01) == [ONE]


def test_a_paste_may_stall_be_huge_or_lose_its_end():
    assert decoded(b"\x1b[200~8", 5, b"9\x1b[201~") == [Paste(["89"])]
    assert decoded(b"\x1b[200~89", 11, b"1") == [Paste(["89"]), ONE]
    assert decoded(b"\x1b[200~", *[b"8" * 60_000] * 20, b"\x1b[201~1") == [Paste(["8" * 1_000_000]), ONE]


def test_a_byte_of_another_encoding_costs_no_other_key():
    assert decoded(b"\xe41\xf62\xe4") == [Unreadable(0xE4), ONE, Unreadable(0xF6), TWO, Unreadable(0xE4)]
    assert decoded(b"\xe41", encoding="ISO-8859-1") == [Key("ä"), ONE]


def test_on_windows_the_same_decoder_answers_for_textuals_parser():
    parser = win32.Parser(debug=False)
    messages = [*parser.feed("1\0\x1b[<35;"), *parser.tick(), *parser.feed("40;12M2")]
    assert [found for message in messages for found in message.inputs] == [ONE, TWO]
