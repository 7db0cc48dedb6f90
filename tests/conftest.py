import errno
import gc
import os
import socket
import sys
from pathlib import Path
from unittest.mock import patch

import pytest
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode
from textual._compositor import Compositor
from textual.css.stylesheet import Stylesheet

from catan_wonders.kit.saved_file import SavedFile
from catan_wonders.kit.words import use_language
from catan_wonders.play import LiveGame
from tests.piloting import FRAMES_COME_BY_THE_CLOCK

OFFLINE = str(Path(__file__).with_name("offline"))
sys.path.insert(0, OFFLINE)
sys.__stdout__.reconfigure(encoding="utf-8")  # on Windows a pipe is not, and the screen would fall back to ASCII


def pytest_collection_finish():
    """Otherwise the collector walks all tests again and again, which is a third of a screen's test."""
    gc.freeze()
    gc.set_threshold(200_000)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has an empty data folder, full colour and English."""
    monkeypatch.setenv("CATAN_WONDERS_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.delenv("COLORFGBG", raising=False)
    use_language("en")
    return tmp_path / "home"


def paint_only_on_request(compositor, full=False, paint=Compositor.render_update, **options):
    """Without a terminal, the frames between two keys would be painted for nobody."""
    return paint(compositor, full=True, **options) if full else None


@pytest.fixture(autouse=True)
def frames_on_demand(monkeypatch):
    """A screen is drawn when a test waits for it, and not by the clock, so a slow machine draws no other frames."""
    if not FRAMES_COME_BY_THE_CLOCK:
        monkeypatch.setattr("textual.screen.UPDATE_PERIOD", 3600)
    monkeypatch.setattr(Compositor, "render_update", paint_only_on_request)


@pytest.fixture(autouse=True, scope="session")
def style_sheets_parsed_once():
    """Textual parses each widget's style sheet anew for each app, which is a quarter of an app's start."""
    parse, parsed = Stylesheet._parse_rules, {}

    def parse_once(sheet, css, **options):
        key = css, *options.items(), *sheet._variables.items()
        if key not in parsed:
            parsed[key] = parse(sheet, css, **options)
        return parsed[key]

    with patch.object(Stylesheet, "_parse_rules", parse_once):
        yield


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """Only a power cut would show the difference. The tests of a failing disk put their own `fsync` here."""
    monkeypatch.setattr(os, "fsync", os.fstat)


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch):
    """Whatever keys a test presses, a host sees no network, and can bind nothing but the loopback address."""
    monkeypatch.setenv("PYTHONPATH", OFFLINE, prepend=os.pathsep)
    bind = socket.socket.bind

    def bind_loopback(self, address):
        if self.family in (socket.AF_INET, socket.AF_INET6) and address[0] != "127.0.0.1":
            raise OSError(errno.EADDRNOTAVAIL, os.strerror(errno.EADDRNOTAVAIL))
        bind(self, address)

    monkeypatch.setattr(socket.socket, "bind", bind_loopback)


class Svg(SingleFileSnapshotExtension):
    file_extension = _file_extension = "svg"  # the second is its name in syrupy 4
    _write_mode = WriteMode.TEXT


@pytest.fixture
def snapshot(snapshot):
    """Each snapshot is a picture that a browser opens."""
    return snapshot.use_extension(Svg)


@pytest.fixture
def live(tmp_path):
    """Makes a live game of a `Table`, in a file of its own."""
    files = []

    def open_game(table):
        files.append(SavedFile(tmp_path / f"game-{len(files)}.wonders"))
        game = LiveGame(table.game, files[-1])
        game.save()
        return game

    yield open_game
    for file in files:
        file.close()
