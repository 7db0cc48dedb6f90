import os
from contextlib import ExitStack
from importlib.util import find_spec

import pytest

from catan_wonders.web.limits import EntryRate
from tests.web.hosting import hosted
from tests.web.pages.browsing import Room, chromium, chromium_path


@pytest.fixture(scope="package")
def browser():
    """It ends with this folder, because Playwright's event loop would be in the way of the asynchronous tests."""
    missing = None
    if not find_spec("playwright"):
        missing = "Playwright is not installed"
    elif not chromium_path():
        missing = "there is no `chromium` on PATH"
    if missing and os.environ.get("CATAN_WONDERS_REQUIRE_BROWSER") == "1":
        pytest.fail(f"The pages must be tested in a browser, but {missing}.")
    if missing:
        pytest.skip(f"The pages were not tested in a browser: {missing}.")
    with chromium() as started:
        yield started


@pytest.fixture(autouse=True)
def quick_thumbs(monkeypatch):
    """A test taps faster than the host allows. tests/web/test_gate.py has that limit."""
    monkeypatch.setattr(EntryRate, "allows", lambda *_: True)


@pytest.fixture
def host_of(tmp_path):
    with ExitStack() as stack:
        yield lambda text: stack.enter_context(hosted(text, tmp_path))


@pytest.fixture
def room(browser, host_of):
    """Opens pages, and fails the test if one of them reported an error."""
    opened = Room(browser)
    yield opened
    errors = opened.close()
    assert not errors
